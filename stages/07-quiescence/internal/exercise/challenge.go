package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/02-material/material"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Challenge returns the steps that judge a learner's Trade.
func Challenge(trade func(board.Board, board.Square) int) []judge.Step {
	step := func(name string, positions ...judge.Position) judge.Step {
		return judge.Step{Name: name, Func: "Trade", Run: func() {
			for _, p := range judge.BothWays(positions...) {
				trades(p, trade)
			}
		}}
	}
	return []judge.Step{
		step("takes what is free", "4k3/8/8/3p4/8/8/8/3RK3 w - - 0 1"),
		step("lets either side stop", "4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1", "3qk3/8/8/3p4/4P3/2N5/8/4K3 w - - 0 1"),
		step("fights to the end", "3rk3/8/8/3q4/8/8/8/3RK3 w - - 0 1", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1"),
		step("tries every captor", "k7/8/3p3Q/8/7K/3R4/3r4/3r4 w - - 0 1"),
		step("counts only captures", "4k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 2", "8/P7/8/8/8/7k/8/r3K3 w - - 0 1", "r3k3/8/8/8/8/8/8/1R2K3 b - - 0 1", "7r/P7/8/8/8/1k6/6B1/4K3 w - - 0 1"),
		step("is right through whole games", slices.Collect(judge.Assorted())...),
	}
}

func trades(p judge.Position, trade func(board.Board, board.Square) int) {
	b := p.Board()
	spy, done := p.Spy()
	for sq := range board.Square(64) {
		got := trade(spy, sq)
		done()
		switch want, line := fight(b, sq); {
		case got == want:
		case want == 0:
			p.Failf("%v can win nothing by capturing on %v, and need not try. That makes 0, and you return %d.", b.Turn(), sq, got)
		default:
			p.Failf("The best play on %v is %v, which wins %d for %v. You return %d.", sq, line, want, b.Turn(), got)
		}
	}
}

// fight returns what the side to move can win on sq, and how.
func fight(b board.Board, sq board.Square) (won int, line []board.Move) {
	for _, move := range b.Captures() {
		if move.To() != sq {
			continue
		}
		b.Play(move)
		lost, rest := fight(b, sq)
		b.Undo()
		if net := material.Value(move.Victim()) - lost; net > won {
			won, line = net, append([]board.Move{move}, rest...)
		}
	}
	return won, line
}
