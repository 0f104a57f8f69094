package alphabeta

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/02-material/material"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
)

// Stage is the fourth stage of the course.
var Stage = &engine.Stage{
	Name:     "my-04-alphabeta",
	Idea:     "pruning the moves that cannot matter",
	Previous: minimax.Stage,
	New:      func(engine.Options) engine.Searcher { return New(material.Evaluate) },
	Explain:  material.Explain,
	Comparison: engine.Comparison{
		Depth:    3,
		Showcase: engine.Showcase{Name: "the first move", FEN: board.Start().FEN(), Depth: 4},
		Notice:   "The moves and scores are minimax's very own; only the nodes have gone.",
	},
}
