// Package trial compiles a learner's code with its check, runs it in a process of
// its own, and says how it fared, however it ended.
package trial

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

// Folder is where, in a checkout, the package is that checks are written with.
const Folder = "stages/internal/judge"

// A Subject is one copy of a stage to be checked.
type Subject struct {
	Stage  string
	Folder string // slash-separated, from the top of the checkout
	// Files, unless nil, are compiled as if they were in Folder.
	Files starter.Files

	// Challenge, unless empty, is the function to be judged in place of the exercise.
	Challenge string
	// Race asks for the race detector, if the toolchain has one.
	Race bool
	// Check, unless nil, is the source of a check to use in place of the stage's own.
	Check starter.Files
	// Env is added to the environment in which it is checked.
	Env []string
}

// A Toolchain is the go command, at work in a checkout.
type Toolchain struct {
	command, root string
}

// FindGo returns the toolchain for the checkout at root.
func FindGo(root string) (Toolchain, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return Toolchain{}, errors.New("checking an exercise needs Go, and there is no go command on the PATH: install it from https://go.dev/dl/")
	}
	return Toolchain{command, root}, nil
}

// A BuildError is what the go command said when it failed.
type BuildError struct{ Output string }

func (e *BuildError) Error() string { return "go build failed:\n" + e.Output }

// BuildPlayer builds a subject's own program, and returns its path in the checkout.
func (t Toolchain) BuildPlayer(ctx context.Context, s Subject) (string, error) {
	program := filepath.Join("bin", executable(starter.BuildName(s.Stage)))
	return program, t.build(ctx, "-o", program, "./"+s.Folder)
}

// BuildChecks builds one program that can check any of the subjects. It writes
// only in scratch, a folder that the caller removes.
//
// A check is ordinary Go that imports its stage as "mine". The compiler is shown a
// copy in which that import names the subject instead.
func (t Toolchain) BuildChecks(ctx context.Context, scratch string, subjects ...Subject) (Program, error) {
	const home = Folder + "/overlay"
	files := starter.Files{}
	var imports, entries strings.Builder
	for i, s := range subjects {
		check, err := t.checkFor(s)
		if err != nil {
			return Program{}, err
		}
		name := "check" + strconv.Itoa(i)
		for file, text := range check {
			files[path.Join(home, name, file)] = text
		}
		fmt.Fprintf(&imports, "import %s %q\n", name, path.Join(starter.Module, home, name))
		if s.Challenge == "" {
			fmt.Fprintf(&entries, "%q: %s.Steps,\n", s.Folder, name)
		} else {
			fmt.Fprintf(&imports, "import mine%d %q\n", i, path.Join(starter.Module, s.Folder, starter.Package(s.Stage)))
			fmt.Fprintf(&entries, "%q: %s.Challenge(mine%d.%s),\n", s.Folder, name, i, s.Challenge)
		}
		for name, text := range s.Files {
			files[path.Join(s.Folder, name)] = text
		}
	}
	files[home+"/main.go"] = fmt.Appendf(nil, "package main\nimport %q\n%sfunc main() { judge.Main(map[string][]judge.Step{\n%s}) }\n",
		path.Join(starter.Module, Folder), &imports, &entries)

	overlay, err := writeOverlay(scratch, files)
	if err != nil {
		return Program{}, err
	}
	program := Program{filepath.Join(scratch, executable("check"))}
	args := []string{"-overlay", overlay, "-ldflags=-w", "-o", program.path, "./" + home}
	// Without a C compiler there is no race detector, and the check itself says so.
	if slices.ContainsFunc(subjects, func(s Subject) bool { return s.Race }) && t.build(ctx, append([]string{"-race"}, args...)...) == nil {
		return program, nil
	}
	return program, t.build(ctx, args...)
}

// checkFor returns the source of a stage's check, turned on a subject.
func (t Toolchain) checkFor(s Subject) (starter.Files, error) {
	folder, check := path.Join("stages", s.Stage, starter.ExerciseFolder), s.Check
	if check == nil {
		checkout := os.DirFS(t.root)
		names, err := fs.Glob(checkout, folder+"/*.go")
		if err != nil || len(names) == 0 {
			return nil, fmt.Errorf("this checkout has no check for %s; build the workshop from the checkout that you use it in", s.Stage)
		}
		check = starter.Files{}
		for _, name := range names {
			if check[path.Base(name)], err = fs.ReadFile(checkout, name); err != nil {
				return nil, err
			}
		}
	}
	const mine = `mine "` + starter.Module + "/"
	turned := starter.Files{}
	for name, text := range check {
		if name != starter.ChallengeFile || s.Challenge != "" {
			text = bytes.Replace(text, []byte(mine+"stages/"+s.Stage+"/"), []byte(mine+s.Folder+"/"), 1)
			// The directive makes the compiler's messages name the check, not its copy.
			turned[name] = fmt.Appendf(nil, "//line %s/%s:1\n%s", folder, name, text)
		}
	}
	return turned, nil
}

// writeOverlay saves files in scratch, with the list by which go build finds them.
func writeOverlay(scratch string, files starter.Files) (string, error) {
	replace := map[string]string{}
	for name, text := range files {
		saved := filepath.Join(scratch, strconv.Itoa(len(replace))+path.Ext(name))
		if err := os.WriteFile(saved, text, 0o600); err != nil {
			return "", err
		}
		replace[filepath.FromSlash(name)] = saved
	}
	list, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	name := filepath.Join(scratch, "overlay.json")
	return name, os.WriteFile(name, list, 0o600)
}

func (t Toolchain) build(ctx context.Context, args ...string) error {
	build := exec.CommandContext(ctx, t.command, append([]string{"build", "-buildvcs=false"}, args...)...)
	build.Dir = t.root
	output, err := build.CombinedOutput()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.As(err, new(*exec.ExitError)):
		return &BuildError{strings.TrimSpace(string(output))}
	}
	return err
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
