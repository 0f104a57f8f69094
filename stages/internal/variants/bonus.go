package variants

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/18-mcts/mcts"
)

var bonus = []*engine.Stage{
	vary(pvs.Stage, "no-scouts", "the whole window for every move", pvs.Rooted(unscouted, tuning.Evaluate)),
	oneThread(vary(pvs.Stage, "no-aspiration", "an endless window at every depth", func(o engine.Options) engine.Searcher {
		return unaspiring{transposition.TableFor(o)}
	})),

	vary(pruning.Stage, "no-far-ahead", "no node given up as far ahead", prunerOf(allBets&^farAhead)),
	vary(pruning.Stage, "no-futility", "no quiet move given up as futile", prunerOf(allBets&^futileMoves)),
	vary(pruning.Stage, "no-exchanges", "no move given up for its exchange before the horizon", prunerOf(allBets&^losingMoves)),
	vary(pruning.Stage, "no-thrift", "no move given up for its exchange past the horizon", prunerOf(allBets&^thrift)),
	vary(pruning.Stage, "with-lateness", "quiet moves also given up for coming late", prunerOf(allBets|lateMoves)),

	vary(mcts.Stage, "random-playouts", "random playouts in place of the evaluation", func(o engine.Options) engine.Searcher {
		return mcts.New(mcts.Playouts(o.Seed), max(o.HashBytes()>>20, 1))
	}),
}

// unscouted is stage 08's recursive search, to go under stage 13's root.
func unscouted(evaluate engine.Evaluator, table *transposition.Table) *transposition.Searcher {
	return transposition.New(evaluate, bitboards.Key, table)
}

// unaspiring deepens stage 13's recursive search as stage 08 would.
type unaspiring struct{ table *transposition.Table }

func (u unaspiring) Forget() { u.table.Clear() }

func (u unaspiring) Search(m *engine.Meter, b board.Board, depth int) int {
	u.table.Age()
	s := pvs.New(tuning.Evaluate, u.table)
	return transposition.Deepen(m, depth, func(depth int) int {
		return s.Subtree(m, b, depth, 0, -engine.Infinity, engine.Infinity)
	})
}

func oneThread(variant *engine.Stage) *engine.Stage {
	variant.Parallel = false
	return variant
}
