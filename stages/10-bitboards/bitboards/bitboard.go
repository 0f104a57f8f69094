// Package bitboards is a second [board.Board], built for speed. Stage 09's search
// runs on it unchanged, and visits the very same nodes many times sooner.
package bitboards

import (
	"math/bits"

	"github.com/plybyply/plybyply/shared/board"
)

// A Bitboard is a set of squares: bit n stands for square n. One machine
// instruction then unites, intersects or shifts whole sets.
type Bitboard uint64

// Some sets that have names. Shift them for the other files and ranks.
const (
	FileA        Bitboard = 0x0101010101010101
	FileH        Bitboard = FileA << 7
	Rank1        Bitboard = 0xFF
	Rank8        Bitboard = Rank1 << 56
	LightSquares Bitboard = 0x55AA55AA55AA55AA
)

// Bit returns the set of one square.
func Bit(sq board.Square) Bitboard { return 1 << (sq & 63) }

// Has reports whether sq is in the set.
func (b Bitboard) Has(sq board.Square) bool { return b&Bit(sq) != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of the set, or NoSquare if it is empty.
func (b Bitboard) First() board.Square { return board.Square(b.first()) }

// first is First as an int, which the hottest loops need not widen before they index with it.
func (b Bitboard) first() int { return bits.TrailingZeros64(uint64(b)) }

// Rest returns the set without its first square. To visit every square:
//
//	for ; set != 0; set = set.Rest() { visit(set.First()) }
func (b Bitboard) Rest() Bitboard { return b & (b - 1) }

// Forward moves every square one rank towards side's opponent. Squares that fall
// off the board are lost.
func (b Bitboard) Forward(side board.Color) Bitboard {
	if side == board.White {
		return b << 8
	}
	return b >> 8
}

// East moves every square one file towards h. Without the mask, h1 would become a2.
func (b Bitboard) East() Bitboard { return b &^ FileH << 1 }

// West moves every square one file towards a.
func (b Bitboard) West() Bitboard { return b &^ FileA >> 1 }

// String draws the set as White sees the board.
func (b Bitboard) String() string {
	var drawing []byte
	for sq := range board.Square(64) {
		drawing = append(drawing, ".X"[b>>sq.Flip()&1], "       \n"[sq.File()])
	}
	return string(drawing)
}
