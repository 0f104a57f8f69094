package clock

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/20-singular/singular"
)

// Stage is the twenty-first stage of the course.
var Stage = &engine.Stage{
	Name:     "21-clock",
	Idea:     "time and cores spent where they matter",
	Previous: singular.Stage,
	New: func(o engine.Options) engine.Searcher {
		return NewRoot(o, Pace, func(table *transposition.Table) parallel.Member { return singular.New(tuning.Evaluate, table) })
	},
	NewBoard: tuning.Stage.NewBoard,
	Explain:  tuning.Stage.Explain,
	Deepens:  true,
	Table:    true,
	Parallel: true,
	Comparison: engine.Comparison{
		Depth:    8,
		Showcase: engine.Showcase{Name: "a move in doubt", FEN: "rnbq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R1BQK2R w KQ - 0 8", Depth: 11},
		Notice:   "To a depth, on one thread, these are stage 20's very nodes: what this stage saves and spends shows only on a clock.",
	},
}
