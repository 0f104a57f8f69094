// Package stagediff shows what a stage changes: each of its files, against the
// file of that name in the latest earlier stage that has one.
package stagediff

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/plybyply/plybyply/shared/engine"
)

// A Change is one file, or part of one, before and after a stage.
type Change struct {
	OldPath, Path string // within the stages folder; OldPath is empty for a new file
	Old, New      string
}

// Folder returns where a stage's idea is within the stages folder: "04-alphabeta/alphabeta".
func Folder(stage *engine.Stage) string {
	name, _, _ := strings.Cut(stage.Name, "/") // A variant has its stage's code.
	_, word, _ := strings.Cut(name, "-")
	return path.Join(name, word)
}

// Earlier returns the stages that a stage builds on, the latest first.
func Earlier(stage *engine.Stage) []*engine.Stage {
	var earlier []*engine.Stage
	for s := stage.Previous; s != nil; s = s.Previous {
		earlier = append(earlier, s)
	}
	return earlier
}

// Changes sets each file of a stage, tests aside, against the first of the earlier
// stages that has a file of that name. Source is the stages folder. The files
// that were changed come first, then the new ones, and stage.go last.
func Changes(source fs.FS, stage *engine.Stage, earlier []*engine.Stage) ([]Change, error) {
	paths, err := fs.Glob(source, Folder(stage)+"/*.go")
	if err != nil || len(paths) == 0 {
		return nil, cmp.Or(err, fmt.Errorf("there is no source for %s", stage.Name))
	}
	var changes []Change
	for _, name := range paths {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		c, err := change(source, name, earlier)
		if err != nil {
			return nil, err
		}
		changes = append(changes, c)
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return a.rank() - b.rank() })
	return changes, nil
}

func change(source fs.FS, name string, earlier []*engine.Stage) (Change, error) {
	text, err := fs.ReadFile(source, name)
	if err != nil {
		return Change{}, err
	}
	for _, stage := range earlier {
		oldPath := path.Join(Folder(stage), path.Base(name))
		if old, err := fs.ReadFile(source, oldPath); !errors.Is(err, fs.ErrNotExist) {
			return Change{OldPath: oldPath, Path: name, Old: string(old), New: string(text)}, err
		}
	}
	return Change{Path: name, New: string(text)}, nil
}

func (c Change) rank() int {
	switch {
	case path.Base(c.Path) == "stage.go":
		return 3
	case c.OldPath == "":
		return 2
	case path.Base(c.Path) != "search.go":
		return 1
	}
	return 0
}

// Hunks returns the lines of a unified diff, less the two that name the files.
// Each begins with "@@", "+", "-" or a space.
func (c Change) Hunks(context int) ([]string, error) {
	text, err := udiff.ToUnified("old", "new", c.Old, udiff.Lines(c.Old, c.New), context)
	if err != nil || text == "" {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")[2:], nil
}
