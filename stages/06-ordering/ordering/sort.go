package ordering

import "github.com/plybyply/plybyply/shared/board"

// Sort puts moves in order, the highest rank first. A tie goes to the move with the
// lower number, so the order is the same however a board happens to list them.
func Sort(moves []board.Move, rank func(board.Move) int) {
	ranks := make([]int, 0, 80) // room for most positions; append finds more
	for i, move := range moves {
		r := rank(move)
		ranks = append(ranks, r)

		// As with a hand of cards: the moves that this one beats make way for it.
		for i > 0 && (r > ranks[i-1] || r == ranks[i-1] && move < moves[i-1]) {
			moves[i], ranks[i] = moves[i-1], ranks[i-1]
			i--
		}
		moves[i], ranks[i] = move, r
	}
}
