// Package site holds what runs in the browser: scripts, style sheets and pictures.
//
// The scripts draw and listen. Every rule of chess, and every figure that they
// show, comes from the stages by way of package api.
package site

import (
	"bytes"
	"cmp"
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
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

// Files returns everything under /static/, by its path. Each of more has a folder static, with further files.
func Files(more ...fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, picture := range pieces.All() {
		files["static/pieces/"+name] = picture
	}
	for _, tree := range append(more, static) {
		if err := fs.WalkDir(tree, "static", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name], err = fs.ReadFile(tree, name)
			}
			return err
		}); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Handler serves files by their paths. A browser may keep each for as long as it is unchanged.
func Handler(files map[string][]byte) http.Handler {
	mux := http.NewServeMux()
	for name, content := range files {
		tag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("ETag", tag)
			w.Header().Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], "application/octet-stream"))
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		})
	}
	return mux
}
