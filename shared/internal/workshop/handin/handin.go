// Package handin reads what a class has handed in, as people really hand it in, and
// holds it to the rules on what a learner's code may use.
package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

// What one learner may hand in. Files that are not code are never opened, and count only as entries.
const (
	maxEntries  = 50_000
	maxFileMB   = 2
	maxTotalMB  = 32
	maxNestedMB = 100 // a zip within a zip
	maxZipDepth = 2
)

// A HandIn is one learner's folder or zip.
type HandIn struct {
	Learner string
	path    string
}

// A Refusal is why a hand-in, or a part of one, is not looked at.
type Refusal struct{ Why string }

func (r Refusal) Error() string { return r.Why }

func refusef(format string, args ...any) error { return Refusal{fmt.Sprintf(format, args...)} }

// List returns the hand-ins in a folder, by name, and the names of the files there that are none.
func List(dir string) (all []HandIn, others []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		h := HandIn{name, filepath.Join(dir, name)}
		switch info, err := os.Stat(h.path); {
		case isLitter(name):
		case err == nil && info.IsDir():
			all = append(all, h)
		case isZip(name):
			if bare := name[:len(name)-len(".zip")]; !slices.ContainsFunc(all, func(other HandIn) bool { return other.Learner == bare }) {
				h.Learner = bare
			}
			all = append(all, h)
		default:
			others = append(others, name)
		}
	}
	if len(all) == 0 {
		return nil, nil, fmt.Errorf("%s holds no hand-in: want a folder or a zip for each learner", dir)
	}
	return all, others, nil
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// isLitter reports whether a file or folder is one that systems and tools leave behind.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "backups", "vendor", "testdata"}, name)
}

// foreign are the kinds of file that Go would build beside its own.
var foreign = []string{".s", ".c", ".h", ".cc", ".cpp", ".syso"}

func isWanted(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return (ext == ".go" || ext == ".bin" || slices.Contains(foreign, ext) || path.Base(name) == "fork.json") && !strings.HasSuffix(name, "_test.go")
}

// Read returns the code in a hand-in, by slash-separated paths. Any error is a [Refusal].
func (h HandIn) Read() (starter.Files, error) {
	r := reader{files: starter.Files{}}
	top := os.DirFS(filepath.Dir(h.path))
	if info, err := os.Stat(h.path); err == nil && info.IsDir() {
		top = os.DirFS(h.path)
		return r.files, r.folder(top)
	}
	return r.files, r.file(filepath.Base(h.path), "", 0, func() (io.ReadCloser, error) { return top.Open(filepath.Base(h.path)) })
}

type reader struct {
	files          starter.Files
	entries, bytes int
}

func (r *reader) folder(top fs.FS) error {
	return fs.WalkDir(top, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return refusef("cannot be read: %v", err)
		case name != "." && entry.IsDir() && isLitter(entry.Name()):
			return fs.SkipDir
		case !entry.Type().IsRegular(): // A link could lead anywhere.
			return nil
		}
		return r.file(name, name, 0, func() (io.ReadCloser, error) { return top.Open(name) })
	})
}

// file takes in a file if it is code, and what is in it if it is a zip. Those go under as.
func (r *reader) file(name, as string, depth int, open func() (io.ReadCloser, error)) error {
	if r.entries++; r.entries > maxEntries {
		return refusef("has more than %d files", maxEntries)
	}
	nested := isZip(name) && depth < maxZipDepth
	if !nested && !isWanted(name) || slices.ContainsFunc(strings.Split(name, "/"), isLitter) {
		return nil
	}
	f, err := open()
	if err != nil {
		return refusef("%s cannot be read: %v", name, err)
	}
	defer f.Close() //nolint:errcheck // It was only read.
	if disk, ok := f.(*os.File); ok && nested {
		size, _ := disk.Seek(0, io.SeekEnd) // With no size it is no zip.
		return r.zip(disk, size, name, as, depth)
	}

	limit := maxFileMB
	if nested {
		limit = maxNestedMB
	}
	text, err := io.ReadAll(io.LimitReader(f, int64(limit)<<20+1))
	switch {
	case err != nil:
		return refusef("%s cannot be read: %v", name, err)
	case len(text) > limit<<20:
		return refusef("%s is larger than %d MB", name, limit)
	case nested:
		r.entries += maxEntries / 10 // So there can be only a few.
		return r.zip(bytes.NewReader(text), int64(len(text)), name, as, depth)
	case r.bytes+len(text) > maxTotalMB<<20:
		return refusef("has more than %d MB of code", maxTotalMB)
	}
	r.files[as], r.bytes = text, r.bytes+len(text)
	return nil
}

func (r *reader) zip(data io.ReaderAt, size int64, name, as string, depth int) error {
	archive, err := zip.NewReader(data, size)
	if err != nil {
		return refusef("%s is damaged, or is no zip: %v", name, err)
	}
	for _, f := range archive.File {
		inside := path.Clean("/" + strings.ReplaceAll(f.Name, `\`, "/"))[1:] // Windows has written both kinds of slash.
		if f.Mode().IsRegular() {
			if err := r.file(inside, path.Join(as, inside), depth+1, f.Open); err != nil {
				return err
			}
		}
	}
	return nil
}
