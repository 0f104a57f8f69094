// Package site holds what runs in the browser: scripts, style sheets and pictures.
//
// The scripts draw and listen. Every rule of chess, and every figure that they
// show, comes from the stages by way of package api.
package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"

	"github.com/plybyply/plybyply/shared/internal/chess/pieces"
)

//go:embed static
var static embed.FS

// contentTypes are set down here because Windows takes them from its registry,
// where scripts are often plain text, which a browser refuses to run.
var contentTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

// New returns the handler of every path under /static/.
func New() (http.Handler, error) {
	mux := http.NewServeMux()
	for name, picture := range pieces.All() {
		handle(mux, "static/pieces/"+name, picture)
	}
	return mux, fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := static.ReadFile(name)
		handle(mux, name, content)
		return err
	})
}

// handle serves one file, which a browser may keep for as long as it is unchanged.
func handle(mux *http.ServeMux, name string, content []byte) {
	tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
	mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", tag)
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
}
