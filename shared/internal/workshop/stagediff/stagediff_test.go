package stagediff

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/course"
)

func diff(t *testing.T, args ...string) (status int, output string) {
	one := &engine.Stage{Name: "01-one"}
	two := &engine.Stage{Name: "02-two", Previous: one}
	c := course.Course{
		Stages: []*engine.Stage{one, two, {Name: "03-three", Previous: two}},
		Source: fstest.MapFS{
			"01-one/one/search.go":          {Data: []byte("same\nold\n")},
			"02-two/two/other.go":           {Data: []byte("other\n")},
			"03-three/three/added.go":       {Data: []byte("added\n")},
			"03-three/three/search.go":      {Data: []byte("same\nnew\n")},
			"03-three/three/search_test.go": {Data: []byte("test\n")},
		},
	}
	var out strings.Builder
	program := command.Program{Name: "workshop", Commands: []command.Command{Command(c)}}
	status = program.Run(t.Context(), command.Env{Out: &out, Err: &out}, append([]string{"diff"}, args...))
	return status, out.String()
}

func TestEachFileIsSetAgainstTheLastStageThatHadIt(t *testing.T) {
	status, out := diff(t, "3")
	assert.Equal(t, command.Done, status)
	assert.Equal(t, `--- stages/01-one/one/search.go
+++ stages/03-three/three/search.go
@@ -1,2 +1,2 @@
 same
-old
+new
--- /dev/null
+++ stages/03-three/three/added.go
@@ -0,0 +1 @@
+added
`, out)
}

func TestFlags(t *testing.T) {
	_, out := diff(t, "three", "search", "--color", "always")
	assert.Contains(t, out, "\x1b[31m-old\x1b[0m\n\x1b[32m+new\x1b[0m\n")
	assert.NotContains(t, out, "added")

	_, out = diff(t, "3", "--stat")
	assert.Regexp(t, `^search.go +\+1 +-1  against 01-one\nadded.go +\+1 +-0  new\n$`, out)

	_, out = diff(t, "3", "search.go", "--against", "2")
	assert.Contains(t, out, "+same")
}

func TestBadUsageSaysWhatThereIs(t *testing.T) {
	for args, want := range map[string]string{
		"": "name a stage", "9": "01-one, 02-two", "3 nope.go": "search.go, added.go", "3 --against 9": "--against",
	} {
		status, out := diff(t, strings.Fields(args)...)
		assert.Equal(t, command.BadUsage, status, args)
		assert.Contains(t, out, want, args)
	}
}
