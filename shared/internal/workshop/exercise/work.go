package exercise

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

// Where, in a checkout, a learner's work is kept. go.mod and .gitignore name it too.
const (
	workFolder   = "work"
	backupFolder = workFolder + "/backups"
)

// A work is a learner's folder for one exercise. It need not exist yet.
type work struct {
	catalog.Exercise
	root   string // of the checkout
	source fs.FS  // the stages folder
}

// folder returns the slash-separated path of the work from the top of the checkout.
func (w work) folder() string { return path.Join(workFolder, w.Stage) }

// path returns where a file of the work, or with no names its folder, is on disk.
func (w work) path(names ...string) string {
	return filepath.Join(w.root, workFolder, w.Stage, filepath.Join(names...))
}

func (w work) exists() bool {
	_, err := os.Lstat(w.path())
	return !errors.Is(err, fs.ErrNotExist)
}

// place returns the file and line of a part, in the form that editors understand.
func (w work) place(part catalog.Part) string {
	name := path.Join(w.folder(), starter.Package(w.Stage), part.File)
	text, _ := os.ReadFile(w.path(starter.Package(w.Stage), part.File)) // No file, no line.
	if line := starter.Line(text, part.Func); line > 0 {
		return fmt.Sprintf("%s:%d", name, line)
	}
	return name
}

// start writes the starter. Work that is there already is first moved to a backup,
// whose path it returns. The starter appears whole or not at all.
func (w work) start(now time.Time) (backup string, err error) {
	files, err := w.Starter(w.source, w.folder())
	if err != nil {
		return "", err
	}
	files[recordFile] = record{Version: recordVersion, Starter: digest(files)}.encode()

	draft := filepath.Join(w.root, workFolder, "."+rand.Text())
	defer func() { err = cmp.Or(err, os.RemoveAll(draft)) }()
	for name, text := range files {
		name = filepath.Join(draft, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return "", fmt.Errorf("cannot write the starter: %w", err)
		}
		if err := os.WriteFile(name, text, 0o666); err != nil {
			return "", fmt.Errorf("cannot write the starter: %w", err)
		}
	}
	if w.exists() {
		if backup, err = w.backUp(now); err != nil {
			return "", fmt.Errorf("cannot move your work to a backup, so it is as you left it; is a program using its folder? %w", err)
		}
	}
	return backup, os.Rename(draft, w.path())
}

// backUp moves the work to a new folder, and returns its path in the checkout.
func (w work) backUp(now time.Time) (string, error) {
	if err := os.MkdirAll(filepath.Join(w.root, backupFolder), 0o777); err != nil {
		return "", err
	}
	first := path.Join(backupFolder, w.Stage+now.Format("-20060102-150405"))
	for name, n := first, 2; ; name, n = fmt.Sprintf("%s-%d", first, n), n+1 {
		target := filepath.Join(w.root, name)
		if _, err := os.Lstat(target); err != nil {
			return name, os.Rename(w.path(), target)
		}
	}
}
