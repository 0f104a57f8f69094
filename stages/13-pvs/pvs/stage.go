package pvs

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
)

// Stage is the thirteenth stage of the course.
var Stage = &engine.Stage{
	Name:     "13-pvs",
	Idea:     "principal variation search and aspiration windows",
	Previous: tuning.Stage,
	New:      Rooted(New, tuning.Evaluate),
	NewBoard: tuning.Stage.NewBoard,
	Explain:  tuning.Stage.Explain,
	Deepens:  true,
	Table:    true,
	Parallel: true,
	Comparison: engine.Comparison{
		Depth:    5,
		Showcase: engine.Showcase{Name: "quiet middlegame", FEN: "r4rk1/pp3ppp/2p2n2/4p3/4P3/2P2N2/PP3PPP/R4RK1 w - - 0 1", Depth: 6},
		Notice:   "Asking \"is it better?\" is usually a little cheaper than asking \"how good is it?\", and a wrong bet costs only time.",
	},
}
