package stable

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
	"github.com/plybyply/plybyply/tests/internal/binaries"
)

// The files under testdata/network-v1 are version 1 of a network and of the trainer's games.

func TestASavedNetworkGivesTheScoresThatItDid(t *testing.T) {
	net, err := nnue.Open("testdata/network-v1/small.net")
	require.NoError(t, err)
	for fen, want := range map[string]int{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": -9,
		"6k1/pp3ppp/4p3/8/8/4P1P1/PP1K1P1b/8 b - - 0 30":                       369,
	} {
		assert.Equal(t, want, nnue.NewEvaluator(net).Evaluate(bitboards.NewBoard(board.MustParseFEN(fen))), fen)
	}
}

func TestSavedTrainingGamesOpenWhole(t *testing.T) {
	train, folder := binaries.Stage(t, "22-nnue/train"), t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/network-v1")))
	assert.Contains(t, run(t, folder, "", train, "play", "few.games", "--no-net", "--nodes", "1", "--positions", "1"), "has 487 positions from 9 games")
	assert.Equal(t, read(t, "testdata/network-v1/few.games"), read(t, folder, "few.games"))
}
