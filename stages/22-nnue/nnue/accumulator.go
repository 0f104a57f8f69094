package nnue

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// An accumulator holds both sides' sums for the position that it saw last. The search's
// next position is a move or two away, so a few rows of weights bring it up to date.
type accumulator struct {
	views [2]View
	sums  [2][]int16

	// What it saw: as sets, to find what has changed, and by square, to know what stood there.
	sets    [8]bitboards.Bitboard
	squares [64]board.Piece

	on, off [2][64]uint16 // room for each side's inputs that have changed
}

// newAccumulator returns one that has seen an empty board.
func newAccumulator(n *Network, white, black View) *accumulator {
	return &accumulator{views: [2]View{white, black}, sums: [2][]int16{slices.Clone(n.Biases), slices.Clone(n.Biases)}}
}

// clear shows it an empty board.
func (a *accumulator) clear(n *Network) {
	copy(a.sums[board.White], n.Biases)
	copy(a.sums[board.Black], n.Biases)
	clear(a.sets[:])
}

// catchUp makes the sums those of b.
func (a *accumulator) catchUp(b *bitboards.Board, n *Network, update func(sums, weights []int16, on, off []uint16)) {
	left, reached := a.changes(b)
	white, black := a.views[board.White], a.views[board.Black]
	var on, off int
	for ; left != 0; left = left.Rest() {
		sq := left.First()
		a.off[board.White][off], a.off[board.Black][off] = white.Input(a.squares[sq], sq), black.Input(a.squares[sq], sq)
		off++
	}
	for ; reached != 0; reached = reached.Rest() {
		sq := reached.First()
		a.squares[sq] = b.PieceAt(sq)
		a.on[board.White][on], a.on[board.Black][on] = white.Input(a.squares[sq], sq), black.Input(a.squares[sq], sq)
		on++
	}
	for side, sums := range &a.sums {
		update(sums, n.Weights, a.on[side][:on], a.off[side][:off])
	}
}

// changes returns the squares that a piece has left and reached since the last call.
// Where one has taken another's place, the square is in both sets.
func (a *accumulator) changes(b *bitboards.Board) (left, reached bitboards.Bitboard) {
	now := [8]bitboards.Bitboard{
		b.Occupied(), b.Side(board.White),
		b.Kind(board.Pawn), b.Kind(board.Knight), b.Kind(board.Bishop), b.Kind(board.Rook), b.Kind(board.Queen), b.Kind(board.King),
	}
	var changed bitboards.Bitboard
	for i, set := range &now {
		changed |= set ^ a.sets[i]
	}
	left, reached = changed&a.sets[0], changed&now[0]
	a.sets = now
	return left, reached
}
