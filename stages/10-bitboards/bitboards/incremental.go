package bitboards

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
)

// Stages 05 and 08 visit all 64 squares for a score or a key. But both are sums
// over the pieces, and a move changes only two or three of the terms. So the
// board keeps the sums, and corrects them as pieces come and go.

// A share is what one piece on one square adds to the sums.
type share struct {
	key   uint64
	worth int32
	force int32
}

var shares [2][8][64]share // by side, kind and square

func init() {
	for piece := range board.Piece(16) {
		for sq := range board.Square(64) {
			shares[piece.Color()][piece.Kind()][sq] = share{
				key:   transposition.PieceKey(piece, sq),
				worth: int32(piecesquare.Worth(piece, sq)),
				force: int32(piecesquare.Force(piece.Kind())),
			}
		}
	}
}

// add puts a piece on the board and into the sums.
func (b *Board) add(side board.Color, kind board.Kind, sq board.Square) {
	b.put(side, kind, sq)
	share := &shares[side][kind][sq]
	b.key ^= share.key
	b.worth += share.worth
	b.kings.Force[side] += int(share.force)
}

// remove takes a piece off the board and out of the sums. XOR undoes itself.
func (b *Board) remove(side board.Color, kind board.Kind, sq board.Square) {
	b.lift(side, kind, sq)
	share := &shares[side][kind][sq]
	b.key ^= share.key
	b.worth -= share.worth
	b.kings.Force[side] -= int(share.force)
}

// moveShare corrects the sums for a piece that has moved. Its force is the same anywhere.
func (b *Board) moveShare(side board.Color, kind board.Kind, from, to board.Square) {
	shares := &shares[side][kind]
	b.key ^= shares[from].key ^ shares[to].key
	b.worth += shares[to].worth - shares[from].worth
}

// Force returns the value of side's pieces other than pawns.
func (b *Board) Force(side board.Color) int { return b.kings.Force[side&1] }

// Evaluate returns what [piecesquare.Evaluate] would. The board must be a [*Board].
func Evaluate(position board.Board) int {
	b := position.(*Board)
	score := int(b.worth) + b.kings.Bonus(board.White) - b.kings.Bonus(board.Black)
	return b.turn.Sign() * score
}

// Key returns what [transposition.Key] would. The board must be a [*Board].
func Key(position board.Board) uint64 {
	b := position.(*Board)
	return b.key ^ transposition.RightsKey(b.turn, b.castling, b.enPassant)
}
