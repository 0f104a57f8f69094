package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preamble = `The programs in this archive contain the following work of others, unchanged
unless it says so. Each part is under its own licence.
`

// The chess library carries the art without a notice of its own.
const artNotice = `The chess pieces in the classroom's pages and diagrams are by Colin M. L. Burnett, from
https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces by way of
github.com/corentings/chess. We put each piece in a picture of its own.

They are used under the Creative Commons Attribution-ShareAlike 3.0 licence:
https://creativecommons.org/licenses/by-sa/3.0/`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|attrib)([-_][a-z0-9]+)?(\.txt|\.md)?$`)

// notices returns the licences of everything that is linked in for a target.
func (c checkout) notices(ctx context.Context, t target) (string, error) {
	folders, err := c.linked(ctx, t)
	if err != nil {
		return "", err
	}
	goVersion, goFolder, err := c.goLicence(ctx)
	if err != nil {
		return "", err
	}
	folders["The Go runtime and standard library, "+goVersion] = []string{goFolder}

	var text strings.Builder
	text.WriteString(preamble)
	section := func(title, body string) {
		fmt.Fprintf(&text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), title, strings.TrimSpace(body))
	}
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		body, err := licencesIn(folders[name])
		if err != nil {
			return "", fmt.Errorf("cannot ship %s: %w", name, err)
		}
		section(name, body)
	}
	section("Piece art", artNotice)
	return text.String(), nil
}

// linked returns, for each module of others that a target's programs use, the
// folders where a licence could apply to them: each package's, and all above it.
func (c checkout) linked(ctx context.Context, t target) (map[string][]string, error) {
	list, err := c.goFor(ctx, t, append([]string{"list", "-deps", "-json=Dir,ImportPath,Module"}, c.programs()...)...)
	if err != nil {
		return nil, err
	}
	folders := map[string][]string{}
	for packages := json.NewDecoder(strings.NewReader(list)); packages.More(); {
		var p struct {
			Dir, ImportPath string
			Module          *struct{ Path, Version string }
		}
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module == nil || p.Module.Path == module {
			continue
		}
		name := p.Module.Path + " " + p.Module.Version
		found := folders[name]
		// We count our way up, as a vendored module does not say where its top is.
		for range 1 + strings.Count(strings.TrimPrefix(p.ImportPath, p.Module.Path), "/") {
			found, p.Dir = append(found, p.Dir), filepath.Dir(p.Dir)
		}
		slices.Sort(found)
		folders[name] = slices.Compact(found)
	}
	return folders, nil
}

// goLicence returns Go's version, and a folder that holds its licence.
func (c checkout) goLicence(ctx context.Context) (version, folder string, err error) {
	env, err := c.output(ctx, nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return "", "", err
	}
	version, root, _ := strings.Cut(env, "\n")
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		// Some package managers move it. The library's vendored packages have the same one.
		root = filepath.Join(root, "src", "vendor", "golang.org", "x", "net")
	}
	return version, root, nil
}

// licencesIn returns the text of every licence file in some folders, of which there must be one.
func licencesIn(folders []string) (string, error) {
	var texts []string
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, fmt.Sprintf("--- %s ---\n\n%s", entry.Name(), strings.Trim(string(text), "\r\n")))
		}
	}
	if len(texts) == 0 {
		return "", fmt.Errorf("there is no licence file in %q", folders)
	}
	return strings.Join(texts, "\n\n"), nil
}
