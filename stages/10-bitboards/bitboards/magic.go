package bitboards

import (
	"iter"

	"github.com/plybyply/plybyply/shared/board"
)

//go:generate go run -tags plygen ./internal/findmagics

// A Magic looks up the attacks of a rook or a bishop on one square.
//
// Only a few squares can block the piece: at most 12. Multiplying the blockers by
// the right number gathers those scattered bits at the top of the product, where
// they make an index into a small table of ready answers.
type Magic struct {
	Mask   Bitboard // the squares that can block
	Number uint64
	shift  uint32 // 64 less the number of squares in Mask
	offset uint32 // where this square's answers begin in sliderAttacks
}

var (
	rookMagics, bishopMagics [64]Magic

	// sliderAttacks holds an answer for every subset of every mask.
	sliderAttacks [102400 + 5248]Bitboard
)

// Index returns where, among this square's answers, the one for occupied is.
func (m *Magic) Index(occupied Bitboard) uint32 {
	return uint32(uint64(occupied&m.Mask) * m.Number >> (m.shift & 63))
}

func (m *Magic) attacks(occupied Bitboard) Bitboard {
	return sliderAttacks[m.offset+m.Index(occupied)]
}

// MagicFor returns the magic of a rook, or else a bishop, on sq.
func MagicFor(kind board.Kind, sq board.Square) Magic {
	if kind == board.Rook {
		return rookMagics[sq]
	}
	return bishopMagics[sq]
}

func init() {
	offset := uint32(0)
	fill := func(sq board.Square, steps []step, number uint64) Magic {
		m := newMagic(sq, steps)
		m.Number, m.offset = number, offset
		for blockers := range subsets(m.Mask) {
			sliderAttacks[offset+m.Index(blockers)] = slide(sq, steps, blockers)
		}
		offset += 1 << m.Mask.Count()
		return m
	}
	for sq := range board.Square(64) {
		rookMagics[sq] = fill(sq, rookSteps, rookNumbers[sq])
		bishopMagics[sq] = fill(sq, bishopSteps, bishopNumbers[sq])
	}
}

// newMagic returns a magic that lacks only its number. The mask leaves out the last
// square of each ray: a piece there has nothing behind it to block.
func newMagic(sq board.Square, steps []step) Magic {
	edges := (Rank1|Rank8)&^(Rank1<<(8*sq.Rank())) | (FileA|FileH)&^(FileA<<sq.File())
	mask := slide(sq, steps, 0) &^ edges
	return Magic{Mask: mask, shift: uint32(64 - mask.Count())}
}

// subsets yields every subset of mask, by counting in only those bits.
func subsets(mask Bitboard) iter.Seq[Bitboard] {
	return func(yield func(Bitboard) bool) {
		for subset := Bitboard(0); yield(subset) && subset != mask; {
			subset = (subset - mask) & mask
		}
	}
}
