package handin

import (
	"cmp"
	"encoding/json"
	"errors"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
	"github.com/plybyply/plybyply/shared/internal/workshop/own"
)

// ErrMissing says that a hand-in has nothing for a stage.
var ErrMissing = errors.New("nothing was handed in for it")

// Exercise returns a hand-in's answer to an exercise, as its folder in work would be.
// It knows the answer by its package's name, wherever that is. If only some files were
// handed in, the rest are those of fresh, the starter.
func Exercise(files starter.Files, stage string, fresh starter.Files) (starter.Files, error) {
	pkg := starter.Package(stage)
	var folders []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		// A whole checkout has our answer in it too.
		ours := strings.Contains("/"+name, "/stages/"+stage+"/")
		if path.Ext(name) == ".go" && !ours && (packageOf(files[name]) == pkg || path.Base(path.Dir(name)) == pkg) {
			folders = append(folders, path.Dir(name))
		}
	}
	folder, err := only(files, folders)
	if err != nil {
		return nil, err
	}

	work := starter.Files{}
	if _, whole := files[path.Join(folder, "stage.go")]; !whole {
		maps.Copy(work, fresh)
	}
	if path.Base(path.Dir(folder)) == stage { // The learner may have packages of their own beside it.
		maps.Copy(work, below(files, path.Dir(folder)))
	}
	for name, text := range below(files, folder) {
		if named := packageOf(text); path.Dir(name) == "." && (named == pkg || named == "" || path.Base(folder) == pkg) {
			work[path.Join(pkg, name)] = text
		}
	}
	delete(work, "main.go") // Whatever is run is ours.
	return work, nil
}

// packageOf returns the package that some code says it is in, if it is Go.
func packageOf(code []byte) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", code, parser.PackageClauseOnly)
	if err != nil {
		return ""
	}
	return file.Name.Name
}

// only returns the folder to use of several, unless they differ.
func only(files starter.Files, folders []string) (string, error) {
	if len(folders) == 0 {
		return "", ErrMissing
	}
	for _, other := range folders[1:] {
		if other != folders[0] && own.Digest(below(files, other)) != own.Digest(below(files, folders[0])) {
			return "", refusef("there are two different copies, in %s and in %s: hand in one", folders[0], other)
		}
	}
	return folders[0], nil
}

// below returns the files in and below a folder, by their paths from there.
func below(files starter.Files, folder string) starter.Files {
	found := starter.Files{}
	for name, text := range files {
		if rest, ok := strings.CutPrefix(name, folder+"/"); ok || folder == "." {
			found[rest] = text
		}
	}
	return found
}

// A Fork is a fork that was handed in.
type Fork struct {
	Name  string // of its folder
	Stage string // that it says it came from
	Files starter.Files
}

// TheFork returns a hand-in's fork.
func TheFork(files starter.Files) (Fork, error) {
	var folders []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Base(name) == "fork.json" {
			folders = append(folders, path.Dir(name))
		}
	}
	folder, err := only(files, folders)
	if err != nil {
		return Fork{}, err
	}
	var record struct{ Stage string }
	if err := json.Unmarshal(files[path.Join(folder, "fork.json")], &record); err != nil {
		return Fork{}, refusef("%s is damaged: %v", path.Join(folder, "fork.json"), err)
	}
	return Fork{path.Base(folder), record.Stage, below(files, folder)}, nil
}

// Unpack writes files into a folder.
func Unpack(files starter.Files, dir string) error {
	for name, text := range files {
		local, err := filepath.Localize(name)
		if err != nil {
			return refusef("%q cannot be a file's name here", name)
		}
		local = filepath.Join(dir, local)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(local), 0o700), os.WriteFile(local, text, 0o600)); err != nil {
			return refusef("%q cannot be unpacked: %v", name, errors.Unwrap(err))
		}
	}
	return nil
}
