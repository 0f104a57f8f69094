package exercise

import (
	"math/rand/v2"

	"github.com/plybyply/plybyply/shared/board"
	mine "github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Challenge returns the steps that judge a learner's KingSteps.
func Challenge(kingSteps func(from, to, walls mine.Bitboard) int) []judge.Step {
	walks := func(from, to, walls mine.Bitboard) {
		if got, want := kingSteps(from, to, walls), oneByOne(from, to, walls); got != want {
			judge.Failf("From %s to %s, with walls on %s, the answer is %d, and you return %d. %s", squaresOf(from), squaresOf(to), squaresOf(walls), want, got,
				judge.If(mine.Bit(27).East() == 0 || mine.Bit(27).West() == 0, "If you use East and West, write them first."))
		}
	}
	const a1, b1, a2, h1, d4 mine.Bitboard = 1, 1 << 1, 1 << 8, 1 << 7, 1 << 27
	return []judge.Step{
		{Name: "crosses an empty board", Func: "KingSteps", Run: func() {
			for _, from := range []mine.Bitboard{d4, a1, h1} {
				for sq := range board.Square(64) {
					walks(from, mine.Bit(sq), 0)
				}
			}
		}},
		{Name: "goes round walls, and between them", Func: "KingSteps", Run: func() {
			walks(a1, h1, mine.FileA<<3&^mine.Rank8)
			walks(a1, d4, a2|b1)
		}},
		{Name: "knows when there is no way", Func: "KingSteps", Run: func() {
			walks(a1, h1, mine.FileA<<3)
			walks(a1, d4, d4)
			walks(0, d4, 0)
			walks(a1, 0, 0)
		}},
		{Name: "solves any maze", Func: "KingSteps", Run: func() {
			dice := rand.New(rand.NewPCG(10, 10))
			pair := func() mine.Bitboard {
				first, second := dice.IntN(64), dice.IntN(64)
				return 1<<first | 1<<second
			}
			for range 500 {
				from := pair()
				walks(from, pair(), mine.Bitboard(dice.Uint64())&^from)
			}
		}},
	}
}

// oneByOne finds the answer the slow way, by a queue of squares.
func oneByOne(from, to, walls mine.Bitboard) int {
	var queue []board.Square
	steps := map[board.Square]int{}
	for ; from != 0; from = from.Rest() {
		queue, steps[from.First()] = append(queue, from.First()), 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if to.Has(here) {
			return steps[here]
		}
		for sq := range board.Square(64) {
			files, ranks := sq.File()-here.File(), sq.Rank()-here.Rank()
			if _, seen := steps[sq]; !seen && !walls.Has(sq) && max(files, -files, ranks, -ranks) == 1 {
				queue, steps[sq] = append(queue, sq), steps[here]+1
			}
		}
	}
	return -1
}
