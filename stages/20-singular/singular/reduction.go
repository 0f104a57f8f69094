package singular

import (
	"math"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// A reduction has many small reasons, so they are added up in fractions of a ply.
const (
	wholePly     = 1024
	meritPerPart = 9 // the merit that earns back one such fraction
)

// logs holds 100 times the logarithm of each number: whole, so that every machine rounds alike.
var logs = func() (logs [256]int) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int(100 * math.Log(float64(i)))
	}
	return logs
}()

// lateness grows as stage 15's table does, from a bolder start, and is not yet rounded to plies.
func lateness(depth, seen int) int { return 1300 + logs[uint8(depth)]*logs[uint8(seen)]/23 }

// Reduction returns how many plies less to spend on the move just played on b.
func (n *Node) Reduction(b *bitboards.Board, move board.Move, depth int) int {
	if depth < 3 || n.Seen <= 2 && !n.Scouting {
		return 0
	}
	less := lateness(depth, n.Seen) - n.Merit(move)/meritPerPart
	if !move.Quiet() {
		less -= 3 * wholePly / 2
	}
	if !n.Scouting || b.InCheck() { // Take more care on the line that we expect to play, and with checks.
		less -= wholePly
	}
	if n.Cutting { // The move that was to make the cutoff has failed, and a later one seldom does better.
		less += 3 * wholePly / 2
	}
	if !n.Improving {
		less += wholePly / 2
	}
	return max(0, min(less/wholePly, depth-2))
}
