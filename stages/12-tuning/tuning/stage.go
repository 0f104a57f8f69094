package tuning

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/11-positional/positional"
)

// Evaluate is stage 11's evaluation with the fitted weights. The board must be stage 10's.
func Evaluate(b board.Board) int { return fitted.Evaluate(b) }

// Stage is the twelfth stage of the course.
var Stage = &engine.Stage{
	Name:     "12-tuning",
	Idea:     "weights fitted to the results of its own games",
	Previous: positional.Stage,
	New: func(o engine.Options) engine.Searcher {
		return parallel.New(Evaluate, bitboards.Key, transposition.TableFor(o), o.Threads)
	},
	NewBoard: bitboards.Stage.NewBoard,
	Explain:  fitted.Explain,
	Deepens:  true,
	Table:    true,
	Parallel: true,
	Comparison: engine.Comparison{
		Depth:    5,
		Showcase: engine.Showcase{Name: "Danish Gambit", FEN: "rnbqkbnr/pppp1ppp/8/8/2B1P3/8/PB3PPP/RN1QK1NR b KQkq - 0 5", Depth: 5},
		Notice:   "Only the weights differ, so compare the scores and not the nodes: it takes games to show which are better.",
	},
}

func weightsOf(pairs [positional.Features][2]int32) (w positional.Weights) {
	for f, pair := range pairs {
		w[f] = positional.Weight{Middle: pair[0], End: pair[1]}
	}
	return w
}
