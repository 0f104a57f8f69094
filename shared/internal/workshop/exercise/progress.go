package exercise

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/cmdline/textfile"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

const (
	recordFile    = "exercise.json"
	recordVersion = 1
)

// A record is what is remembered beside the work. It names no path, so the
// checkout can move, and the work is as good without it.
type record struct {
	Version int    `json:"version"`
	Starter string `json:"starter"`          // the digest of the code as it was handed out
	Passed  string `json:"passed,omitempty"` // the digest of the code that last passed
}

func (r record) encode() []byte {
	text, _ := json.MarshalIndent(r, "", "  ") // Numbers and strings cannot fail.
	return append(text, '\n')
}

// record returns the work's record, or an empty one if it is lost or damaged.
func (w work) record() record {
	var r record
	text, err := os.ReadFile(w.path(recordFile))
	if err != nil || json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &r) != nil {
		return record{}
	}
	return r
}

// note records whether the code with a given digest has passed.
func (w work) note(code string, passed bool) error {
	r := w.record()
	switch {
	case r.Version > recordVersion:
		return fmt.Errorf("%s/%s is of version %d, from a newer workshop", w.folder(), recordFile, r.Version)
	case passed:
		r.Passed = code
	case r.Passed == code: // The checks have changed, or it passed by luck.
		r.Passed = ""
	default:
		return nil
	}
	r.Version = recordVersion
	return textfile.WriteAtomic(w.path(recordFile), r.encode())
}

// A progress is how far an exercise has got.
type progress string

const (
	notStarted progress = "not started"
	started    progress = "started"
	passed     progress = "passed"
	edited     progress = "edited" // since it passed
)

func (w work) progress() progress {
	switch r := w.record(); {
	case !w.exists():
		return notStarted
	case r.Passed == "":
		return started
	case r.Passed == w.digest():
		return passed
	}
	return edited
}

// outdated reports whether the course would now hand out another starter.
func (w work) outdated() bool {
	files, err := w.Starter(w.source, w.folder())
	handedOut := w.record().Starter
	return err == nil && handedOut != "" && handedOut != digest(files)
}

// digest returns the digest of the work as it is now. What cannot be read is left
// out, and is the compiler's to complain of.
func (w work) digest() string {
	files, folder := starter.Files{}, os.DirFS(w.path())
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".go" && !strings.HasPrefix(entry.Name(), ".") {
			files[name], _ = fs.ReadFile(folder, name)
		}
		return nil
	})
	return digest(files)
}

// digest returns a fingerprint of the Go code in files, whatever its line ends or byte order mark.
func digest(files starter.Files) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) == ".go" {
			code := bytes.TrimPrefix(files[name], []byte("\uFEFF"))
			fmt.Fprintf(sum, "%q %q\n", name, bytes.ReplaceAll(code, []byte("\r\n"), []byte("\n")))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
