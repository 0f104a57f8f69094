package history

import "github.com/plybyply/plybyply/shared/board"

const (
	meritPerPly    = 8192 // the merit that earns a reduced move one ply back
	disgraceDepth  = 3    // the most plies left at which a move's record alone rules it out
	disgraceMargin = 3000 // for each of them, how far below zero that record must be
)

// Steer returns a reduction of so many plies, made milder for a move of merit and harsher for one of none.
func Steer(plies, merit, depth int) int {
	if plies == 0 {
		return 0
	}
	return max(0, min(plies-merit/meritPerPly, depth-2))
}

// Disgraced reports whether a move has failed too often to be worth trying so near the horizon.
func Disgraced(move board.Move, merit, depth int) bool {
	return move.Quiet() && depth <= disgraceDepth && merit < -disgraceMargin*depth
}
