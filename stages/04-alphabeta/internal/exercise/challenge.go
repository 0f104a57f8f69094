package exercise

import (
	"math/rand/v2"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

type measurer = func(b board.Board, search func(b board.Board, alpha, beta int) int) int

// Challenge returns the steps that judge a learner's Margin.
func Challenge(margin measurer) []judge.Step {
	step := func(name string, narrowly bool) judge.Step {
		return judge.Step{Name: name, Func: "Margin", Run: func() {
			dice := rand.New(rand.NewPCG(4, 4))
			for _, spread := range []int{300, 4, engine.Mate} {
				for range 20 {
					measures(margin, narrowly, func() int { return dice.IntN(2*spread) - spread })
				}
			}
		}}
	}
	return []judge.Step{step("finds the margin, with one search of each move", false), step("keeps every window as narrow as it can be", true)}
}

// measures makes up a score for each move, and watches how margin asks for them.
func measures(margin measurer, narrowly bool, invent func() int) {
	const p judge.Position = "7k/8/8/8/8/8/P7/K7 w - - 0 1"
	moves, scores := p.Board().Moves(), map[board.Move]int{}
	var told []any
	for _, move := range moves {
		scores[move] = invent()
		told = append(told, move, scores[move])
	}
	fail := func(format string, args ...any) {
		p.Failf("We made %v worth %d to White, %v %d, %v %d and %v %d. "+format, append(told, args...)...)
	}

	seen := []int{-engine.Infinity, -engine.Infinity} // from the lowest up
	b, done := p.Spy()
	got := margin(b, func(b board.Board, alpha, beta int) int {
		move := b.LastMove()
		score, fresh := scores[move]
		switch second := seen[len(seen)-2]; {
		case !slices.Contains(moves, move):
			fail("You called search without playing one of them.")
		case !fresh:
			fail("You searched %v twice.", move)
		case alpha >= beta:
			fail("You searched %v with the window (%v, %v), which has no room in it.", move, judge.Score(alpha), judge.Score(beta))
		case narrowly && len(seen) > 3 && -beta < second:
			fail("You searched %v with the window (%v, %v). Two moves had scored %d or more already, so less than that was of no interest.", move, judge.Score(alpha), judge.Score(beta), second)
		}
		delete(scores, move)
		seen = append(seen, score)
		slices.Sort(seen)
		return max(alpha, min(-score, beta))
	})
	done()
	if len(scores) > 0 {
		fail("You searched only %d of them.", len(moves)-len(scores))
	}
	if want := seen[len(seen)-1] - seen[len(seen)-2]; got != want {
		fail("So the margin is %d, and you return %d.", want, got)
	}
}
