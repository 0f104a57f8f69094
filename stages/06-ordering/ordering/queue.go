package ordering

import (
	"iter"

	"github.com/plybyply/plybyply/shared/board"
)

// A Queue hands out moves from the highest rank to the lowest.
//
// Each item is a rank with its move in the bits below it. No two items are equal,
// so ties fall the same way on any board, in whatever order it lists the moves.
// The move's bits are inverted, which gives a tie to the lesser piece.
// That layout may change: use a Queue only through its methods.
type Queue []uint64

// With returns q with a move added. The rank must not be negative.
func (q Queue) With(move board.Move, rank int) Queue {
	return append(q, uint64(rank)<<32|uint64(^move))
}

// BestFirst yields the moves in order. It finds each only when asked for it: most
// nodes are cut off after a move or two, and sorting the rest would be wasted.
func (q Queue) BestFirst() iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		for rest := q; len(rest) > 0; rest = rest[1:] {
			if !yield(rest.takeBest()) {
				return
			}
		}
	}
}

// takeBest returns the best move, and leaves all the others in q[1:].
func (q Queue) takeBest() board.Move {
	best := q[0]
	for i := 1; i < len(q); i++ {
		best, q[i] = max(best, q[i]), min(best, q[i])
	}
	return ^board.Move(best)
}
