package piecesquare

import (
	"cmp"

	"github.com/plybyply/plybyply/shared/board"
)

// Gain returns how much a legal move improves its side's material and placement.
func Gain(b board.Board, move board.Move) int {
	from, to, side := move.From(), move.To(), b.Turn()
	gain := Worth(board.NewPiece(side, cmp.Or(move.Promotion(), move.Piece())), to) - Worth(b.PieceAt(from), from)
	switch rook := board.NewPiece(side, board.Rook); {
	case move.Castles() && to > from:
		gain += Worth(rook, to-1) - Worth(rook, to+1)
	case move.Castles():
		gain += Worth(rook, to+1) - Worth(rook, to-2)
	case move.Victim() != board.NoKind:
		if b.PieceAt(to) == board.NoPiece {
			to = board.NewSquare(to.File(), from.Rank())
		}
		gain -= Worth(b.PieceAt(to), to)
	}
	return side.Sign() * gain
}
