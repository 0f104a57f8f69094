package ordering

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
)

// history holds how often moving a piece to a square has caused a cutoff,
// anywhere in the tree. It is indexed by side, kind of piece and square.
type history [2]counts

// counts is the history of one side.
type counts [8][64]int32

// hunches is the history that a search starts from. Until there is real news, we
// guess that a move to a good square is a good move.
var hunches = func() (h history) {
	for side := board.White; side <= board.Black; side++ {
		for kind := board.Pawn; kind <= board.King; kind++ {
			for sq := range board.Square(64) {
				h[side][kind][sq] = int32(max(piecesquare.Bonus(board.NewPiece(side, kind), sq), 0) / 2)
			}
		}
	}
	return h
}()

func (h *history) add(side board.Color, move board.Move, depth int) {
	count := &h[side][move.Piece()][move.To()]
	*count += int32(depth * depth) // A cutoff near the root saves far more.
	if *count >= historyLimit {
		h.halve(side)
	}
}

func (c *counts) rank(move board.Move) int { return int(c[move.Piece()][move.To()]) }

// halve keeps the counts in bounds, and lets old news fade.
func (h *history) halve(side board.Color) {
	for kind := range h[side] {
		for sq := range h[side][kind] {
			h[side][kind][sq] /= 2
		}
	}
}
