package remote

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
	"github.com/plybyply/plybyply/shared/internal/workshop/own"
	"github.com/plybyply/plybyply/shared/internal/workshop/remote/child"
)

// Places in a checkout.
const (
	mainFolder   = "shared/internal/workshop/remote/main" // which only the compiler sees
	exhibitsFile = "stages/workshop/exhibits.go"
	buildsFolder = "bin/.guests"
)

const (
	// keptBuilds is how many programs stay on disk. One that has been edited since may still be playing a match.
	keptBuilds = 16
	// firstExhibit is the first stage with anything to exhibit. The engines before it are quicker to build without.
	firstExhibit = "05"
)

const mainSource = `package main

import (
	mine %q
	%q
)

func main() { child.Main(child.Program{Name: %q, Root: %q}, mine.Stage, exhibits) }
`

// build writes an engine's child program, under a name that no other version of it has.
func (l *Learner) build(ctx context.Context, e own.Engine, p child.Program, digest string) (own.Build, error) {
	exhibits, err := l.exhibits(e)
	if err != nil {
		return own.Build{}, err
	}
	files := mainFiles(e.Package(), p, exhibits)
	defer tidy(l.checkout.Path(buildsFolder))
	return e.BuildMain(ctx, l.checkout.Path(buildsFolder, own.Executable(fmt.Sprintf("%s-%.12s", e.Name, digest))), mainFolder, files)
}

func mainFiles(pkg string, p child.Program, exhibits []byte) starter.Files {
	return starter.Files{
		path.Join(mainFolder, "main.go"):     fmt.Appendf(nil, mainSource, pkg, starter.Module+"/shared/internal/workshop/remote/child", p.Name, p.Root),
		path.Join(mainFolder, "exhibits.go"): exhibits,
	}
}

// BuildPlayer builds a UCI program, under guard, on the Stage of a package that is in code.
func BuildPlayer(ctx context.Context, c own.Checkout, code starter.Files, pkg, program string) error {
	files := mainFiles(pkg, child.Program{Name: "the entry", Root: filepath.ToSlash(c.Root)}, []byte(noExhibits))
	maps.Copy(files, code)
	return c.Link(ctx, files, mainFolder, program)
}

const (
	courseAsWorkshop = `workshop "` + starter.Module + `/shared/internal/course"`
	noExhibits       = "package main\nimport " + courseAsWorkshop + "\nvar exhibits workshop.Exhibits\n"
)

// exhibits returns the source of the workshop's exhibits, to be compiled over the
// learner's code. It takes their types from package course: the rest of the workshop
// would only make the program slow to link.
func (l *Learner) exhibits(e own.Engine) ([]byte, error) {
	if e.Fork || e.Stage < firstExhibit {
		return []byte(noExhibits), nil
	}
	source, err := os.ReadFile(l.checkout.Path(exhibitsFile))
	return bytes.Replace(source, []byte(`"`+starter.Module+`/shared/workshop"`), []byte(courseAsWorkshop), 1), err
}

// tidy removes all but the latest programs. What it cannot, it will another time.
func tidy(folder string) {
	entries, _ := os.ReadDir(folder)
	built := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			built[entry.Name()] = info.ModTime()
		}
	}
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return built[b.Name()].Compare(built[a.Name()]) })
	for _, entry := range entries[min(keptBuilds, len(entries)):] {
		_ = os.Remove(filepath.Join(folder, entry.Name()))
	}
}
