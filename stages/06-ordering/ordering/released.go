package ordering

import (
	"iter"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
)

// A Queue hands out moves in the order in which [Sort] would put them. The stages
// do not use it: it is here for the programs that do. Use it only through its methods.
type Queue []uint64

// With returns q with a move added. The rank must not be negative.
func (q Queue) With(move board.Move, rank int) Queue {
	return append(q, uint64(rank)<<32|uint64(^move))
}

// BestFirst yields the moves from the highest rank to the lowest.
func (q Queue) BestFirst() iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		slices.Sort(q)
		for _, item := range slices.Backward(q) {
			if !yield(^board.Move(item)) {
				return
			}
		}
	}
}
