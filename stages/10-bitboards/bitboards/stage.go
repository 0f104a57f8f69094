package bitboards

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
)

// Stage is the tenth stage of the course.
var Stage = &engine.Stage{
	Name:     "10-bitboards",
	Idea:     "a faster board under the same search",
	Previous: parallel.Stage,
	New: func(o engine.Options) engine.Searcher {
		return parallel.New(Evaluate, Key, transposition.TableFor(o), o.Threads)
	},
	NewBoard: func(p board.Position) board.Board { return NewBoard(p) },
	Explain:  piecesquare.Explain,
	Deepens:  true,
	Table:    true,
	Parallel: true,
	Comparison: engine.Comparison{
		Depth:    4,
		Showcase: parallel.Stage.Comparison.Showcase,
		Notice:   "The very same nodes, moves and scores; only the time has gone.",
	},
}
