package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
	"github.com/plybyply/plybyply/stages/internal/tool"
)

func train(t *testing.T, line string) error {
	return program.Run(t.Context(), strings.Fields(line), io.Discard, io.Discard)
}

func TestShardsArePooledAndARoundIsPlayedByTheLast(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"play ada.games --no-net --nodes 1 --positions 600",
		"play ben.games --nodes 1 --positions 600 --seed 2",
		"fit ada.games ben.games --epochs 2 --out class.net",
		"play next.games --net class.net --nodes 1 --positions 600",
		"fit next.games --from class.net --epochs 1 --out class.net",
	} {
		require.NoError(t, train(t, line), line)
	}
	net, err := nnue.Open("class.net")
	require.NoError(t, err)
	assert.Equal(t, nnue.NeuronStep, net.Neurons())

	for line, want := range map[string]string{
		"dance":                                "no command",
		"play":                                 "one file",
		"play ada.games --no-net":              "--seed 1 --nodes 1",
		"play ada.games --nodes 1":             "begun with --no-net",
		"play next.games --nodes 1":            "another network",
		"play x.games --positions 99999999999": "--positions must be",
		"play x.games --positions 20,000":      `--positions: want a whole number in plain digits, not "20,000"`,
		"fit . --out a.net":                    "is a folder",
		"fit ada.games --out a.net --from class.net --neurons 128": "has 64 neurons",
		"play class.net":                          "not a file of games",
		"play x.games --net ada.games":            "not a Ply by Ply network",
		"play x.games --threads 0":                "--threads",
		"fit ada.games":                           "needs --out",
		"fit ada.games --out ben.games":           "replaces only a network",
		"fit ada.games --out nowhere/a.net":       "cannot write in nowhere",
		"fit ada.games ada.games --out a.net":     "the same games",
		"fit ada.games --out a.net --neurons 100": "a multiple of 64",
		"fit ada.games --out a.net --rate NaN":    "--rate must be",
		"fit missing.games --out a.net":           "missing.games",
		"all here --games 3":                      "even",
	} {
		err := train(t, line)
		require.ErrorContains(t, err, want, line)
		require.True(t, tool.IsUsage(err), "%s: %v", line, err)
	}
	left, err := filepath.Glob("*")
	require.NoError(t, err)
	assert.Equal(t, []string{"ada.games", "ben.games", "class.net", "next.games"}, left)
}

func TestAFileThatIsCutShortIsUsedWithAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, train(t, "play ada.games --nodes 1 --positions 600"))
	info, err := os.Stat("ada.games")
	require.NoError(t, err)
	require.NoError(t, os.Truncate("ada.games", info.Size()-1))

	var progress strings.Builder
	require.NoError(t, program.Run(t.Context(), strings.Fields("fit ada.games --epochs 1 --out a.net"), io.Discard, &progress))
	assert.Contains(t, progress.String(), "ada.games ends in the middle of a game")
}

func TestAllGoesFromNoGamesToAMatch(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the workshop")
	}
	dir := filepath.Join(t.TempDir(), "my net, the first")
	var out strings.Builder
	require.NoError(t, program.Run(t.Context(), []string{"all", dir, "--positions", "2000", "--games", "2"}, &out, io.Discard))
	assert.Contains(t, out.String(), "gradient check")
	assert.Contains(t, out.String(), "my-network against 10-bitboards")
	_, err := os.Stat(filepath.Join(dir, "mine.net"))
	assert.NoError(t, err)
}
