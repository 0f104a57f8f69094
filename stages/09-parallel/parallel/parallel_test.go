package parallel_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
	"github.com/plybyply/plybyply/stages/internal/stagetest"
)

func TestOneThreadVisitsStage08sVeryNodes(t *testing.T) {
	for fen, depth := range map[string]int{stagetest.Middlegames[0]: 4, stagetest.Middlegames[1]: 3, stagetest.Kiwipete: 3, stagetest.Blocked: 16} {
		stagetest.SameTree(t, stagetest.Search(t, transposition.Stage, depth, fen), stagetest.Search(t, parallel.Stage, depth, fen), fen)
	}
}

// At depth 3 no entry is deeper than the search that reads it, so the score cannot depend on who stored what first.
func TestManyThreadsFindTheSameScore(t *testing.T) {
	for _, fen := range stagetest.Middlegames {
		e := stagetest.Engine(t, parallel.Stage, engine.Options{Threads: 4, HashMB: 1})
		found := e.Think(t.Context(), stagetest.Game(t, fen), engine.Limits{Depth: 3})
		assert.Equal(t, stagetest.Search(t, transposition.Stage, 3, fen).Score, found.Score, fen)
	}
}

func TestCancellingStopsEveryWorker(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var evaluations atomic.Int64
	evaluate := func(b board.Board) int {
		if evaluations.Add(1) == 5000 {
			cancel()
		}
		return piecesquare.Evaluate(b)
	}
	stage := &engine.Stage{Deepens: true, New: func(engine.Options) engine.Searcher {
		return parallel.New(evaluate, transposition.Key, transposition.NewTable(1), 4)
	}}
	game := stagetest.Game(t, stagetest.Kiwipete)
	found := stagetest.Engine(t, stage, engine.Options{}).Think(ctx, game, engine.Limits{})
	assert.True(t, found.Stopped)
	assert.Contains(t, game.Board().Moves(), found.Move)
	assert.Less(t, evaluations.Load(), int64(6000))
}

// Which move racing threads choose is up to the scheduler. That it is legal is not.
func TestACrowdedTableStaysSound(t *testing.T) {
	for _, stage := range []*engine.Stage{parallel.Stage, bitboards.Stage, pvs.Stage} {
		game := stagetest.Game(t, stagetest.Blocked)
		found := stagetest.Engine(t, stage, engine.Options{Threads: 4, HashKB: 4}).Think(t.Context(), game, engine.Limits{Depth: 12})
		assert.Equal(t, 12, found.Depth, stage.Name)
		assert.InDelta(t, 150, found.Score, 100, "%s: White is a pawn up, and no other can fall so soon", stage.Name)
		stagetest.RequireLegal(t, game, found.Line)
	}
}
