// Package stable holds the tests of what every later release must keep: the exported
// names, the commands and their flags, the fields of their JSON, the classroom's
// routes, and the files that people have saved.
package stable

import (
	"flag"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var add = flag.Bool("add", false, "add new names, commands, flags and fields to the lists in testdata")

// assertKept checks that what is on offer now is just what a file has promised.
func assertKept(t *testing.T, file string, offered []string) {
	promised := assertStillThere(t, file, offered)
	assert.Empty(t, missing(offered, promised), "if a learner needs these, promise them for good: go test ./tests/stable -add")
}

// assertStillThere checks that all that a file has promised is on offer, and returns the promises.
func assertStillThere(t *testing.T, file string, offered []string) (promised []string) {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	promised = strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if *add {
		promised = slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, offered))))
		require.NoError(t, os.WriteFile(file, []byte(strings.Join(promised, "\n")+"\n"), 0o666))
	}
	assert.Empty(t, missing(promised, offered), "these have gone or changed, and other people's programs may use them")
	return promised
}

func missing(wanted, among []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool { return slices.Contains(among, line) })
}

// run runs a program in a folder, with something to read, and returns its output.
func run(t *testing.T, folder, input, program string, args ...string) string {
	t.Helper()
	var log strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = folder, strings.NewReader(input), &log
	output, err := cmd.Output()
	require.NoError(t, err, "%s%s", output, &log)
	return string(output)
}
