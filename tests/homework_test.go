package tests

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
)

// homework runs the workshop on a file with some text, which goes last.
func homework(t *testing.T, text string, args ...string) (string, error) {
	if text != "" {
		args = append(args, filepath.Join(t.TempDir(), "input"))
		require.NoError(t, os.WriteFile(args[len(args)-1], []byte(text), 0o600))
	}
	out, err := exec.CommandContext(t.Context(), binaries.Workshop(t), args...).CombinedOutput()
	return string(out), err
}

type suiteScore struct {
	Solved, Total int
	Positions     []struct{ Solved bool }
}

func solved(t *testing.T, text string, args ...string) (scores []suiteScore) {
	out, err := homework(t, text, append([]string{"solve", "--format", "json"}, args...)...)
	require.NoError(t, err, out)
	require.NoError(t, json.Unmarshal([]byte(out), &scores))
	return scores
}

func TestTheStagesImproveOnTheBuiltInSuite(t *testing.T) {
	var totals []int
	for _, score := range solved(t, "", "2", "3", "4", "6", "7", "12", "built-in") {
		totals = append(totals, score.Solved)
	}
	assert.IsIncreasing(t, totals)
}

func TestStockfishConfirmsTheBuiltInSuite(t *testing.T) {
	score := solved(t, "", binaries.Outside(t, "stockfish"), "built-in", "--depth", "14")[0]
	assert.Equal(t, score.Total, score.Solved)
}

func TestSolveReadsEachOperation(t *testing.T) {
	const backRank, twoRooks = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - ", "7k/8/8/8/8/8/R7/1R4K1 w - - "
	suite := strings.Join([]string{
		backRank + `bm Rd7 Rd8#; id "one of two";`, backRank + `bm h3; c0 "not; bm Rd8";`,
		backRank + "am Rd8+;", backRank + "0 1 am h2h3;", twoRooks + "dm\u00a02;", twoRooks + "dm 1;",
	}, "\r\n")
	var got []bool
	for _, position := range solved(t, suite, "4", "--depth", "3")[0].Positions {
		got = append(got, position.Solved)
	}
	assert.Equal(t, []bool{true, false, false, true, true, false}, got)

	for text, why := range map[string]string{"bm Rd9;": "line 2: bm:", "dm soon;": "line 2: dm:", `id "bare";`: "nothing to solve"} {
		out, err := homework(t, backRank+"bm h3;\n"+backRank+text, "solve", "4")
		require.EqualError(t, err, "exit status 2")
		assert.Contains(t, out, why)
	}
}

func TestAnalyseFindsTheBlunder(t *testing.T) {
	const scholars = "[White \"=Ann\"]\n\n1. e4 e5 2. Bc4 {a note} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
	type move struct {
		Ply                    int
		SAN, Judgement, Better string
	}
	for _, engine := range []string{"16", "4", binaries.Outside(t, "stockfish")} {
		out, err := homework(t, scholars, "analyse", "--engine", engine, "--depth", "4", "--format", "json")
		require.NoError(t, err, out)
		var moves []move
		require.NoError(t, json.Unmarshal([]byte(out), &moves))
		require.Len(t, moves, 7)
		moves = slices.DeleteFunc(moves, func(m move) bool { return m.Judgement != "blunder" })
		require.Len(t, moves, 1, engine)
		assert.Equal(t, move{6, "Nf6", "blunder", moves[0].Better}, moves[0])
		assert.NotEmpty(t, moves[0].Better)
	}

	notes, err := homework(t, scholars, "analyse", "--depth", "4", "--format", "pgn")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)a\snote.*Nf6 \$4\s\{\[%eval\s#1\]\sBlunder`, notes)
	again, err := homework(t, notes, "analyse", "--depth", "4", "--format", "pgn")
	require.NoError(t, err)
	assert.Equal(t, notes, again, "a second analysis replaces the first")
	assert.Contains(t, notes, "Qxf7# 1-0")
	extract := exec.CommandContext(t.Context(), binaries.Outside(t, "pgn-extract"), "-s", "-C", "-N")
	extract.Stdin = strings.NewReader(notes)
	plain, err := extract.CombinedOutput()
	require.NoError(t, err)
	assert.Contains(t, string(plain), "3. Qh5 Nf6 4. Qxf7# 1-0")
}
