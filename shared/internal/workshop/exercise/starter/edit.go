package starter

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// An Edit rewrites the body of a function.
type Edit func(*function) error

type function struct {
	source     fs.FS // the stages folder
	file, name string
	body       string // without its braces
}

// Body replaces the whole body with code.
func Body(code string) Edit {
	return func(f *function) error {
		f.body = code
		return nil
	}
}

// BodyFrom replaces the body with the one that the function has in an earlier stage.
func BodyFrom(stage string) Edit {
	return func(f *function) error {
		text, err := fs.ReadFile(f.source, path.Join(stage, Package(stage), f.file))
		if err != nil {
			return err
		}
		earlier := string(unixLines(text))
		start, end, err := findBody(earlier, f.name)
		if err != nil {
			return fmt.Errorf("in %s: %w", stage, err)
		}
		f.body = earlier[start:end]
		return nil
	}
}

// Statement replaces the one statement that begins with prefix, and the comments
// that go with it, with code, which may be empty.
func Statement(prefix, code string) Edit {
	return func(f *function) error {
		start, end, err := findStatement(f.body, prefix)
		if err != nil {
			return err
		}
		if code == "" { // Leave no empty line behind.
			start = len(strings.TrimSuffix(strings.TrimRight(f.body[:start], "\t"), "\n"))
		}
		f.body = f.body[:start] + code + f.body[end:]
		return nil
	}
}

// Replace replaces every occurrence of old, of which there must be one at least.
func Replace(old, code string) Edit {
	return func(f *function) error {
		if !strings.Contains(f.body, old) {
			return fmt.Errorf("it does not contain %q", old)
		}
		f.body = strings.ReplaceAll(f.body, old, code)
		return nil
	}
}

// Note puts text at the top of the body, as a comment.
func Note(text string) Edit {
	return func(f *function) error {
		f.body = "// " + strings.ReplaceAll(text, "\n", "\n// ") + "\n\n" + strings.TrimSpace(f.body)
		return nil
	}
}
