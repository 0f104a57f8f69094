package singular

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/19-history/history"
)

// Stage is the twentieth stage of the course.
var Stage = &engine.Stage{
	Name:     "20-singular",
	Idea:     "depth spent where it matters",
	Previous: history.Stage,
	New:      history.Rooted(New, tuning.Evaluate),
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
