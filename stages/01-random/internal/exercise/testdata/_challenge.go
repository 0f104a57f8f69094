package random

import (
	"math/rand/v2"

	"github.com/plybyply/plybyply/shared/board"
)

// PickByPiece returns a legal move of b, where there is one, by choosing a piece first.
func PickByPiece(b board.Board, dice *rand.Rand) board.Move {
	var pieces []board.Square
	moves := map[board.Square][]board.Move{}
	for _, move := range b.Moves() {
		if moves[move.From()] == nil {
			pieces = append(pieces, move.From())
		}
		moves[move.From()] = append(moves[move.From()], move)
	}
	own := moves[pieces[dice.IntN(len(pieces))]]
	return own[dice.IntN(len(own))]
}
