package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/06-ordering/ordering"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

type solver func(board.Board, int) board.Move

// Challenge returns the steps that judge a learner's ForcedMate.
func Challenge(solve solver) []judge.Step {
	step := func(name string, longest int, positions ...judge.Position) judge.Step {
		return judge.Step{Name: name, Func: "ForcedMate", Run: func() {
			for _, p := range judge.BothWays(positions...) {
				for n := 1; n <= longest; n++ {
					solve.solves(p, n)
				}
			}
		}}
	}
	const (
		mateInThree = "k7/8/8/2K5/8/8/8/7R w - - 0 1"
		stalemates  = "k7/2K5/8/8/8/8/P7/2B5 w - - 0 1"
		fiftyMoves  = "7k/8/8/8/8/8/R7/1R4K1 w - - 98 90"
	)
	return []judge.Step{
		step("finds a mate in one, and only if there is one", 1, judge.MateInOne, judge.MateInTwo),
		step("finds longer mates, and none too long", 3, judge.MateInOne, judge.MateInTwo, mateInThree, "k7/8/8/8/2K5/8/8/7R w - - 0 1"),
		step("takes no draw for a mate", 2, stalemates, fiftyMoves, "7k/8/8/8/8/8/R7/1R4K1 w - - 99 90"),
		{Name: "stops as soon as it knows", Func: "ForcedMate", Run: solve.isThrifty},
	}
}

// solves requires the right answer for a mate in n, and returns how many moves it took.
func (solve solver) solves(p judge.Position, n int) (plays uint64) {
	b, done := p.Spy()
	got, plies := solve(b, n), 2*n-1
	plays = done()
	if got == board.NoMove {
		if best := p.Search(ordering.Stage, plies); best.Score >= engine.Mate-plies {
			p.Failf("Asked for a mate in %d, you find none. There is one: %v.", n, best.Line)
		}
		return plays
	}
	if !slices.Contains(p.Board().Moves(), got) {
		p.Failf("You return %s, which is not legal here.", got.String())
	}
	only := judge.NewPlayer(ordering.Stage, engine.Options{}).Think(p, engine.Limits{Depth: plies, Moves: []board.Move{got}})
	if end := p.After(only.Line...).Board().Ending(); only.Score < engine.Mate-plies {
		p.Failf("Asked for a mate in %d, you play %v. That forces none so soon: see %v. %s", n, got, only.Line,
			judge.If(end != board.Ongoing && end != board.Checkmate, "That line is drawn by "+end.String()+"."))
	}
	return plays
}

func (solve solver) isThrifty() {
	for _, p := range []judge.Position{"6k1/5pp1/8/8/8/1r6/P4P2/1N4K1 w - - 0 1", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"} {
		var all uint64
		for ply := 1; ply <= 5; ply++ {
			all += board.Perft(p.Board(), ply)
		}
		if plays := solve.solves(p, 3); plays >= all/10 {
			p.Failf("Asked for a mate in 3, you played %v moves, and minimax would play %v. You need less than a tenth of that.", plays, all)
		}
	}
}
