package tests

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
)

// A comparedSearch is one record of compare's JSON, less the time.
type comparedSearch struct {
	Stage   string   `json:"stage"`
	FEN     string   `json:"fen"`
	Move    string   `json:"move"`
	ScoreCP int      `json:"score_cp"`
	Mate    int      `json:"mate"`
	PV      []string `json:"pv"`
	Nodes   int      `json:"nodes"`
	Stopped bool     `json:"stopped"`
}

// compared runs a binary's compare command, and returns each stage's searches by its number.
func compared(t *testing.T, binary string, args ...string) map[string][]comparedSearch {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), binary, slices.Concat([]string{"compare", "--format", "json"}, args)...).Output()
	require.NoError(t, err)
	var searches []comparedSearch
	require.NoError(t, json.Unmarshal(out, &searches))

	byStage := map[string][]comparedSearch{}
	for _, search := range searches {
		require.False(t, search.Stopped, "%s ran out of budget on %s", search.Stage, search.FEN)
		number, _, _ := strings.Cut(search.Stage, "-")
		search.Stage = ""
		byStage[number] = append(byStage[number], search)
	}
	return byStage
}

func comparedNodes(searches []comparedSearch) (total int) {
	for _, search := range searches {
		total += search.Nodes
	}
	return total
}

func TestCompareLadder(t *testing.T) {
	ladder := compared(t, binaries.Workshop(t), "--depth", "3")
	require.Len(t, ladder, 10)
	nodes := func(stage string) int { return comparedNodes(ladder[stage]) }

	assert.LessOrEqual(t, 4*nodes("04"), nodes("03"), "pruning leaves at most a quarter")
	assert.LessOrEqual(t, 3*nodes("06"), nodes("05"), "ordering leaves at most a third")
	assert.Greater(t, nodes("05"), nodes("04"), "finer scores cost nodes")
	assert.Greater(t, nodes("07"), nodes("06"), "quiescence costs nodes")
	assert.Equal(t, ladder["08"], ladder["09"], "one thread searches what stage 08 does")
	assert.Equal(t, ladder["09"], ladder["10"], "bitboards change only the time")

	require.Len(t, ladder["03"], 6)
	for i, minimax := range ladder["03"] {
		assert.Equal(t, minimax.Move, ladder["04"][i].Move, minimax.FEN)
		assert.Equal(t, minimax.ScoreCP, ladder["04"][i].ScoreCP, minimax.FEN)
		assert.Equal(t, ladder["05"][i].ScoreCP, ladder["06"][i].ScoreCP, minimax.FEN)
	}
}

func TestCompareTableSavesNodesAtDepthFive(t *testing.T) {
	deep := compared(t, binaries.Stage(t, "08-transposition"), "--depth", "5")
	assert.Less(t, comparedNodes(deep["08"]), comparedNodes(deep["07"]))
}

func TestCompareShowcasesMakeTheirPoint(t *testing.T) {
	showcase := func(previous, stage string) (before, after comparedSearch) {
		searches := compared(t, binaries.Workshop(t), stage, "--showcase")
		return searches[previous][0], searches[stage][0]
	}

	before, after := showcase("01", "02")
	assert.Equal(t, "f3h4", after.Move, "it takes the queen")
	assert.NotEqual(t, after.Move, before.Move)

	grabs := []string{"f3d5", "f3f7"} // Both pawns are guarded.
	for previous, stage := range map[string]string{"02": "03", "06": "07"} {
		before, after = showcase(previous, stage)
		assert.Contains(t, grabs, before.Move, "%s gives its queen for a pawn", previous)
		assert.NotContains(t, grabs, after.Move, stage)
	}

	before, after = showcase("04", "05")
	assert.Contains(t, []string{"b1c3", "g1f3", "d2d4", "e2e4"}, after.Move, "it develops")
	assert.NotEqual(t, after.Move, before.Move)

	for previous, stage := range map[string]string{"03": "04", "07": "08"} {
		before, after = showcase(previous, stage)
		assert.Less(t, 20*after.Nodes, before.Nodes, stage)
	}

	before, after = showcase("05", "06")
	assert.Equal(t, "192770 9904", fmt.Sprint(before.Nodes, after.Nodes), "19 times fewer, as the lesson says")
}

func TestCompareStageTenShowsStageNinesNodes(t *testing.T) {
	searches := compared(t, binaries.Stage(t, "10-bitboards"), "--depth", "2")
	require.Len(t, searches["10"], 6)
	assert.Equal(t, searches["09"], searches["10"])
}

func TestCompareDoesNotPromiseTheSameCountsOfAVariantWithItsOwnThreads(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), binaries.Workshop(t), "compare", "9", "--variants", "--threads", "1", "--depth", "1").Output()
	require.NoError(t, err)
	assert.Contains(t, string(out), "a variant may start more")
}
