package transposition

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
)

// Stage is the eighth stage of the course.
var Stage = &engine.Stage{
	Name:     "08-transposition",
	Idea:     "a table of positions, and iterative deepening",
	Previous: quiescence.Stage,
	New: func(o engine.Options) engine.Searcher {
		return New(piecesquare.Evaluate, Key, TableFor(o))
	},
	Explain: piecesquare.Explain,
	Deepens: true,
	Table:   true,
	Comparison: engine.Comparison{
		Depth:    3,
		Showcase: engine.Showcase{Name: "blocked pawns", FEN: "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", Depth: 14},
		Notice:   "A shallow middlegame has few transpositions to find; a deep endgame is made of little else.",
	},
}
