package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	mine "github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Challenge returns the steps that judge a learner's Gain.
func Challenge(gain func(board.Board, board.Move) int) []judge.Step {
	step := func(name string, positions ...judge.Position) judge.Step {
		return judge.Step{Name: name, Func: "Gain", Run: func() {
			for _, p := range judge.BothWays(positions...) {
				gains(p, gain)
			}
		}}
	}
	return []judge.Step{
		step("knows what a quiet move gains", judge.Start),
		step("and a capture", "4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1"),
		step("and a promotion", "1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1"),
		step("and castling", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"),
		step("and a capture en passant", "4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 2"),
		step("is right through whole games", slices.Collect(judge.Assorted())...),
	}
}

// A keyhole is a board that shows only a few of its squares.
type keyhole struct {
	board.Board
	at   judge.Position
	move board.Move
	seen map[board.Square]bool
}

func (k keyhole) PieceAt(sq board.Square) board.Piece {
	if k.seen[sq] = true; len(k.seen) > 4 {
		k.at.Failf("For %v you looked at more than four squares.", k.move)
	}
	return k.Board.PieceAt(sq)
}

func (k keyhole) Position() board.Position {
	k.at.Failf("For %v you asked for the whole Position, which is all 64 squares.", k.move)
	return board.Position{}
}

func (k keyhole) Play(board.Move) {
	k.at.Failf("You played a move. Work out what %v gains without playing it.", k.move)
}

func (k keyhole) Clone() board.Board { return k }

func gains(p judge.Position, gain func(board.Board, board.Move) int) {
	b := p.Board()
	sign := b.Turn().Sign()
	sum := func() (total int) {
		for sq := range board.Square(64) {
			total += sign * mine.Worth(b.PieceAt(sq), sq)
		}
		return total
	}
	before := sum()
	for _, move := range p.Board().Moves() {
		got := gain(keyhole{b, p, move, map[board.Square]bool{}}, move)
		b.Play(move)
		after := sum()
		b.Undo()
		if got != after-before {
			p.Failf("For %v, the pieces' Worth comes to %d before %v and %d after it. That is a gain of %d, and you return %d. %s",
				b.Turn(), before, move, after, after-before, got, judge.If(got == before-after, "That is the other player's view."))
		}
	}
}
