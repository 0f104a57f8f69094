package variants

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/15-reductions/reductions"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/internal/stagetest"
)

func TestThePrunerIsStage16WithAllItsBetsAndStage15WithNone(t *testing.T) {
	for use, stage := range map[bets]*engine.Stage{allBets: pruning.Stage, 0: reductions.Stage} {
		pruner := vary(stage, "copy", "", prunerOf(use))
		for _, fen := range []string{stagetest.Middlegames[1], stagetest.Middlegames[2], stagetest.Blocked} {
			stagetest.SameTree(t, stagetest.Search(t, stage, 6, fen), stagetest.Search(t, pruner, 6, fen), fen)
		}
	}
}

func TestEachBonusVariantChangesTheTree(t *testing.T) {
	for _, variant := range bonus {
		nodes := func(stage *engine.Stage) uint64 { return stagetest.Search(t, stage, 4, stagetest.Middlegames[2]).Nodes }
		assert.NotEqual(t, nodes(variant.Previous), nodes(variant), variant.Name)
	}
}
