package tests

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
)

// playCommand returns a stage's process, which is killed if it hangs.
func playCommand(t *testing.T, stage string, args ...string) *exec.Cmd {
	t.Helper()
	path := binaries.Stage(t, stage)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, path, args...)
}

// playTyping runs a stage with lines piped in, and returns its standard output.
func playTyping(t *testing.T, stage, lines string, args ...string) string {
	t.Helper()
	cmd := playCommand(t, stage, args...)
	cmd.Stdin = strings.NewReader(lines)
	out, err := cmd.Output()
	require.NoError(t, err)
	return string(out)
}

// playKilled plays one move, kills the process at the next prompt, and returns
// the file that it was saving to.
func playKilled(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.pgn")
	cmd := playCommand(t, "04-alphabeta", "play", "--depth", "2", "--moves", "f3 e5", "--save", path)
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	_, err = io.WriteString(in, "g2-g4\n")
	require.NoError(t, err)

	lines := bufio.NewScanner(out)
	for !strings.Contains(lines.Text(), "checkmate") {
		require.True(t, lines.Scan(), "the game was not played out")
	}
	require.NoError(t, cmd.Process.Kill())
	require.Error(t, cmd.Wait())
	return path
}

func TestPlayIsPlainWhenPiped(t *testing.T) {
	out := playTyping(t, "10-bitboards", "eval\nhint\ne4\nKe7\nquit\n", "--depth", "3")
	assert.Contains(t, out, " 8  r  n  b  q  k  b  n  r\n")
	assert.Regexp(t, `total +[\d.]+ +[\d.]+ +0\.00\n`, out)
	assert.Regexp(t, `10-bitboards plays 1\.\.\. \w+\n  score \S+, depth 3, nodes [\d,]+, time <?[\d.]+ s\n  expected line: 1\.\.\. \w+ 2\. `, out)
	assert.Contains(t, out, `"Ke7" is illegal`)
	assert.NotContains(t, out, "\x1b")
}

func TestPlayRepeatsWithASeed(t *testing.T) {
	game := func(seed string) string {
		_, pgn, found := strings.Cut(playTyping(t, "01-random", "a3\nh3\nNc3\npgn\n", "play", "--seed", seed), "[Result")
		require.True(t, found)
		return pgn
	}
	first := game("1")
	assert.Equal(t, first, game("1"))
	assert.NotEqual(t, first, game("2"))
}

func TestPlayGivesWayToUCI(t *testing.T) {
	out := playTyping(t, "04-alphabeta", "uci\nisready\nquit\n")
	assert.Regexp(t, `(?s)^id name .*\nuciok\nreadyok\n$`, out)
}

func TestPlayLosesNothingWhenKilled(t *testing.T) {
	path := playKilled(t)
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "1. f3 e5 2. g4 Qh4# 0-1")

	out := playTyping(t, "10-bitboards", "undo\nfen\n", "play", "--pgn", path)
	assert.Contains(t, out, "Black wins by checkmate")
	assert.Contains(t, out, "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2")

	another := playCommand(t, "04-alphabeta", "play", "--save", path)
	complaint, err := another.CombinedOutput()
	require.Error(t, err)
	assert.Equal(t, 2, another.ProcessState.ExitCode())
	assert.Contains(t, string(complaint), "will not overwrite")
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, saved, after)
}

func TestPlaySavesWhatPGNExtractAccepts(t *testing.T) {
	extract := binaries.Outside(t, "pgn-extract")
	out, err := exec.Command(extract, "-s", "--checkmate", playKilled(t)).Output()
	require.NoError(t, err)
	assert.Contains(t, string(out), "1. f3 e5 2. g4 Qh4# 0-1")
}
