package ordering

import "github.com/plybyply/plybyply/shared/board"

// DangerRank says whether a legal move escapes from an enemy pawn, or walks up to one.
func DangerRank(b board.Board, move board.Move) int {
	if move.Piece() == board.Pawn || move.Piece() == board.King {
		return 0
	}
	danger := func(sq board.Square) int {
		rank := sq.Rank() + b.Turn().Sign()
		for _, file := range []int{sq.File() - 1, sq.File() + 1} {
			if min(file, rank) >= 0 && max(file, rank) < 8 && b.PieceAt(board.NewSquare(file, rank)) == board.NewPiece(b.Turn().Other(), board.Pawn) {
				return 1
			}
		}
		return 0
	}
	return danger(move.From()) - danger(move.To())
}
