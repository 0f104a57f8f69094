package history

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
)

// Stage is the nineteenth stage of the course.
var Stage = &engine.Stage{
	Name:     "19-history",
	Idea:     "a search that learns as it goes",
	Previous: pruning.Stage,
	New:      Rooted(New, tuning.Evaluate),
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
