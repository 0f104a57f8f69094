package board

import "strings"

// castlesAsChess960 reports whether a FEN's castling field claims a right that
// only Chess960 has. Dropping such a right would quietly give another position.
func (p Position) castlesAsChess960(field string) bool {
	standard := p
	standard.dropIdleCastling()
	if standard.Castling == p.Castling {
		return false
	}
	if strings.ContainsAny(field, "HAha") {
		return true
	}
	// KQkq may merely be out of date, but hardly when both sides have a king
	// between two rooks, on the same files.
	white, ok := p.homeFiles(White)
	black, _ := p.homeFiles(Black)
	return ok && white == black && len(p.Castling.String()) == len("KQkq")
}

// homeFiles returns the files of a side's king and the rooks beside it on its home rank.
func (p Position) homeFiles(side Color) (files [3]int, ok bool) {
	found := 0
	for file := range 8 {
		if found < 3 && p.Squares[NewSquare(file, 7*int(side))] == NewPiece(side, [3]Kind{Rook, King, Rook}[found]) {
			files[found] = file
			found++
		}
	}
	return files, found == 3
}
