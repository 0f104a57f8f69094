package bitboards

import "github.com/plybyply/plybyply/shared/board"

// A castle is one of the four ways to castle.
type castle struct {
	right board.Castling
	empty Bitboard // the squares between king and rook
	safe  Bitboard // those that the king crosses and lands on
	move  board.Move
}

var castles = [2][2]castle{
	board.White: {
		{board.WhiteKingside, 0x60, 0x60, board.NewMove(board.King, board.E1, board.E1+2)},  // f1 g1; f1 g1
		{board.WhiteQueenside, 0x0E, 0x0C, board.NewMove(board.King, board.E1, board.E1-2)}, // b1 c1 d1; c1 d1
	},
	board.Black: { // the same, seven ranks up
		{board.BlackKingside, 0x60 << 56, 0x60 << 56, board.NewMove(board.King, board.E8, board.E8+2)},
		{board.BlackQueenside, 0x0E << 56, 0x0C << 56, board.NewMove(board.King, board.E8, board.E8-2)},
	},
}

// open reports whether the side still has the right to castle this way, and the room.
func (c *castle) open(b *Board) bool { return b.Occupied()&c.empty == 0 && b.castling&c.right != 0 }

func (b *Board) generateCastling(list *moveList) {
	for i := range 2 {
		if c := &castles[b.turn&1][i]; c.open(b) && !b.InCheck() && b.safe(c.safe) == c.safe {
			list.push(c.move)
		}
	}
}

// castlingMayCheck reports whether castling is worth looking into for a check: the
// enemy king must see a square that the rook could land on, or the king's own.
func (b *Board) castlingMayCheck(c *checks) bool {
	const middleFiles = 0x38 * (1 | 1<<56) // d, e and f on both back ranks
	return b.castling != 0 && c.direct[board.Rook]&middleFiles&(Rank1<<(56*(b.turn&1))) != 0
}

// castlingRook returns the rook's part in castling.
func castlingRook(m board.Move) (from, to board.Square) {
	if m.To() > m.From() {
		return m.To() + 1, m.To() - 1
	}
	return m.To() - 2, m.To() + 1
}
