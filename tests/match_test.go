package tests

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
)

// aloneIn returns a workshop command that runs in dir, with no Go and no other binary to be found.
func aloneIn(t *testing.T, dir, line string, more ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binaries.Workshop(t), append(strings.Fields(line), more...)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+dir)
	return cmd
}

func outputAloneIn(t *testing.T, dir, line string, more ...string) string {
	t.Helper()
	cmd := aloneIn(t, dir, line, more...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	require.NoError(t, err)
	return string(out)
}

// A storedMatch is what other programs may rely on in a results file.
type storedMatch struct {
	A, B struct {
		Name, ID string
		Options  map[string]string
		Forfeits map[string]int
	}
	Wins, Draws, Losses int
	Finished            bool
	Elo                 struct{ Low *float64 }
}

func storedMatches(t *testing.T, text string) []storedMatch {
	t.Helper()
	var file struct {
		Version int
		Matches []storedMatch
	}
	require.NoError(t, json.Unmarshal([]byte(text), &file))
	require.Equal(t, 1, file.Version)
	return file.Matches
}

func TestMatchShowsThatLookingAheadBeatsChance(t *testing.T) {
	m := storedMatches(t, outputAloneIn(t, t.TempDir(), "match bitboards 1 --games 16 --depth 2 --concurrency 2 --format json"))[0]
	assert.Equal(t, "10-bitboards", m.A.Name)
	assert.Equal(t, 16, m.Wins+m.Draws)
	assert.Positive(t, *m.Elo.Low)
	assert.Empty(t, m.B.Forfeits)
}

// Else a slip of the finger would decide which network or book is kept.
func TestMatchRefusesAFileThatAStageCannotRead(t *testing.T) {
	for _, engine := range []string{"22,EvalFile=missing.bin", "17,BookFile=missing.bin"} {
		cmd := aloneIn(t, t.TempDir(), "match --games 2 --depth 1 1", engine)
		out, _ := cmd.CombinedOutput()
		assert.Equal(t, 2, cmd.ProcessState.ExitCode(), engine)
		assert.Regexp(t, "does not take its options: .*missing.bin", string(out))
	}
}

func TestMatchGamesDependOnlyOnTheSeed(t *testing.T) {
	play := func(flags string) (lengths []string) {
		dir := t.TempDir()
		outputAloneIn(t, dir, "match 2 1 --games 6 --depth 1 --pgn games.pgn "+flags)
		games, err := os.ReadFile(filepath.Join(dir, "games.pgn"))
		require.NoError(t, err)
		return regexp.MustCompile(`PlyCount "\d+"`).FindAllString(string(games), -1)
	}
	first := play("--seed 5")
	assert.ElementsMatch(t, first, play("--seed 5 --concurrency 3"))
	assert.NotElementsMatch(t, first, play("--seed 6"))
}

func TestMatchWritesPGNThatPGNExtractAccepts(t *testing.T) {
	dir := t.TempDir()
	pgnExtract, stockfish := binaries.Outside(t, "pgn-extract"), binaries.Outside(t, "stockfish")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "black.epd"), []byte("r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq -\r\n"), 0o600))

	outputAloneIn(t, dir, "match 1 2 --games 4 --depth 1 --pgn games.pgn")
	out := outputAloneIn(t, dir, "match --games 2 --depth 2 --pgn games.pgn --openings black.epd --format json",
		binaries.Stage(t, "04-alphabeta"), stockfish+`,skill level=3,name=Zoë "the \ fish"`)
	m := storedMatches(t, out)[0]
	assert.Contains(t, m.B.ID, "Stockfish")
	assert.Equal(t, map[string]string{"skill level": "3"}, m.B.Options)

	check := exec.Command(pgnExtract, "-s", "--nobadresults", filepath.Join(dir, "games.pgn"))
	var complaints strings.Builder
	check.Stderr = &complaints
	games, err := check.Output()
	require.NoError(t, err)
	assert.Empty(t, complaints.String())
	assert.Equal(t, 6, strings.Count(string(games), "[Event "))
}

func TestLadderKeepsResultsThatCanBeCharted(t *testing.T) {
	dir := t.TempDir()
	table := outputAloneIn(t, dir, "ladder 1 3 --games 2 --depth 1 --results r.json --format markdown")
	assert.Regexp(t, `\n\| 02-material \| 01-random \| 2 .*\n\| 03-minimax \| 02-material \| 2 .*\n$`, table)

	cross := outputAloneIn(t, dir, "ladder 1 2,name=Ada 4,name=Bo --games 2 --depth 1 --results r.json")
	assert.Regexp(t, `│ 3 │ 01-random +│.*/4 │`, cross)

	assert.Len(t, storedMatches(t, outputAloneIn(t, dir, "results r.json --format json")), 5)
	assert.Equal(t, table, outputAloneIn(t, dir, "results . --ladder --format markdown"))
	assert.Regexp(t, `(?s)^<svg .*03-minimax.*</svg>\n$`, outputAloneIn(t, dir, "results r.json --format svg"))
}

func TestCtrlCKeepsEveryFinishedGame(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C on Windows")
	}
	dir := t.TempDir()
	var out strings.Builder
	cmd := aloneIn(t, dir, "match 1 2 --games 1000 --depth 1 --concurrency 2 --pgn games.pgn --format json")
	cmd.Stdout = &out
	progress, err := cmd.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	for lines := bufio.NewScanner(progress); !strings.HasPrefix(lines.Text(), "3/1000"); {
		require.True(t, lines.Scan())
	}
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	rest, err := io.ReadAll(progress)
	require.NoError(t, err)
	require.EqualError(t, cmd.Wait(), "exit status 1")
	assert.Contains(t, string(rest), "interrupted")

	m := storedMatches(t, out.String())[0]
	assert.False(t, m.Finished)
	assert.Empty(t, m.A.Forfeits)
	games, err := os.ReadFile(filepath.Join(dir, "games.pgn"))
	require.NoError(t, err)
	assert.GreaterOrEqual(t, m.Wins+m.Draws+m.Losses, 3)
	assert.Equal(t, m.Wins+m.Draws+m.Losses, strings.Count(string(games), "[Event "))
}
