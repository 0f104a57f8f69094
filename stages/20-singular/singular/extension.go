package singular

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
)

const (
	singularDepth = 6  // the fewest plies left at which the question is worth its cost
	trustedDepth  = 3  // how much shallower than ours the table's search may have been
	barMargin     = 2  // in centipawns for each ply: how far short of the table's move a rival may fall
	doubleMargin  = 20 // how far short of the bar all rivals must fall, for two plies more
	mostDoublings = 5  // on one line, or it might never end

	longestLine     = engine.MaxPly - 32 // leaves room for quiescence
	unexploredDepth = 4                  // the fewest plies left at which an unexplored node loses one
)

// RivalSearch is what a trace calls the search of every move but the table's.
const RivalSearch = "a search for a rival to the table's move"

// Bar returns the score that another move must reach to be a rival to the table's, and
// whether to ask: only if a search nearly as deep as ours found that move good.
func (n *Node) Bar(depth int) (bar int, ask bool) {
	known := n.Known
	ask = n.Ply > 0 && depth >= singularDepth && n.Ply+depth < longestLine &&
		known.Move != board.NoMove && known.Bound != transposition.Upper &&
		known.Depth >= depth-trustedDepth && !engine.IsMate(known.Score)
	return known.Score - barMargin*depth, ask
}

// Singularity returns how many plies more to spend on the table's move, now that the
// best of the others has scored rival. If none comes close, the node hangs on that one move.
func (n *Node) Singularity(rival, bar, beta int) int {
	switch {
	case rival < bar-doubleMargin && n.Scouting && n.doublings < mostDoublings:
		return 2
	case rival < bar:
		return 1
	case n.Known.Score >= beta: // It has a rival, and looks good enough anyway.
		return -1
	}
	return 0
}

// Unexplored returns how many plies to take off a node for which the table has no move.
// It would be searched in a poor order. If it does matter, it will have a move next time.
func (n *Node) Unexplored(depth int) int {
	if n.Known.Move == board.NoMove && n.Ply > 0 && depth >= unexploredDepth && (n.Cutting || !n.Scouting) {
		return 1
	}
	return 0
}
