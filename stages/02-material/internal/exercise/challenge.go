package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Challenge returns the steps that judge a learner's FreeCaptures.
func Challenge(find func(board.Board) []board.Move) []judge.Step {
	step := func(name string, positions ...judge.Position) judge.Step {
		return judge.Step{Name: name, Func: "FreeCaptures", Run: func() {
			for _, p := range judge.BothWays(positions...) {
				findsFree(p, find)
			}
		}}
	}
	const (
		pinnedGuard = "4k3/4n3/8/3p4/8/2N5/8/4RK2 w - - 0 1"
		special     = "1n2k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 2"
	)
	return []judge.Step{
		step("finds what is free", judge.FreeQueen),
		step("leaves what is guarded", judge.GuardedPawn),
		step("knows the rules", pinnedGuard, special),
		step("is right through whole games", slices.Collect(judge.Assorted())...),
	}
}

func findsFree(p judge.Position, find func(board.Board) []board.Move) {
	spy, done := p.Spy()
	got, b := slices.Clone(find(spy)), p.Board()
	done()
	for i, move := range got {
		switch {
		case !slices.Contains(b.Moves(), move):
			p.Failf("You list %s, which is not legal here.", move.String())
		case move.Victim() == board.NoKind:
			p.Failf("You list %v, which takes nothing.", move)
		case slices.Contains(got[:i], move):
			p.Failf("You list %v twice.", move)
		}
	}
	for _, move := range b.Moves() {
		replies := p.After(move).Board().Moves()
		back := slices.IndexFunc(replies, func(reply board.Move) bool { return reply.To() == move.To() })
		switch listed := slices.Contains(got, move); {
		case listed && back >= 0:
			p.Failf("You call %v free, but it can be taken back: %v.", move, []board.Move{move, replies[back]})
		case !listed && back < 0 && move.Victim() != board.NoKind:
			p.Failf("%v takes a %v, and no legal move takes back on %v, yet you leave it out.", move, move.Victim(), move.To())
		}
	}
}
