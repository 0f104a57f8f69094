package transposition

import (
	"iter"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/06-ordering/ordering"
)

// Deepen searches to depth 1, then 2, and so on up to limit, and returns the last
// score. That sounds wasteful, but each search leaves its best moves in the table
// for the next to try first, and whenever time runs out there is a move to play.
func Deepen(m *engine.Meter, limit int, search func(depth int) int) (score int) {
	for depth := 1; depth <= limit; depth++ {
		score = search(depth)
		m.Finished(depth, score)
	}
	return score
}

// HashFirst yields the legal moves of b: first the hash move, which was best when
// we were last here, and then the rest in order's order. Only one such loop may be
// open for each ply.
func HashFirst(b board.Board, hashMove board.Move, order *ordering.Orderer, ply int) iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		// Two positions can share a key, so the table's word is not proof of legality.
		if hashMove != board.NoMove && slices.Contains(b.Moves(), hashMove) && !yield(hashMove) {
			return // A cutoff already, and the other moves were never even ranked.
		}
		for move := range order.Moves(b, ply) {
			if move != hashMove && !yield(move) {
				return
			}
		}
	}
}
