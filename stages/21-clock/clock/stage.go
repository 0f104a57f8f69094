package clock

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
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
		Showcase: pruning.Stage.Comparison.Showcase,
		Notice:   "",
	},
}
