package exercise

import (
	"math/rand/v2"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

type picker func(board.Board, *rand.Rand) board.Move

// Challenge returns the steps that judge a learner's PickByPiece.
func Challenge(pick picker) []judge.Step {
	return []judge.Step{
		{Name: "gives every piece the same chance", Func: "PickByPiece", Run: func() {
			pick.isFair(func(p judge.Position, move board.Move, _, _, byPiece, due int) {
				if byPiece < due*3/4 || byPiece > due*5/4 {
					p.Failf("Asked %v times, you moved the %v on %v %d times. Its fair share is about %d.", uint64(rolls), move.Piece(), move.From(), byPiece, due)
				}
			})
		}},
		{Name: "gives each of a piece's moves the same chance", Func: "PickByPiece", Run: func() {
			pick.isFair(func(p judge.Position, move board.Move, count, moves, byPiece, _ int) {
				if due := byPiece / moves; count < due/2 || count > 2*due {
					p.Failf("You moved the %v on %v %d times, and played %v %d times. Its fair share is about %d.", move.Piece(), move.From(), byPiece, move, count, due)
				}
			})
		}},
		{Name: "takes its chance from the dice", Func: "PickByPiece", Run: func() {
			if !slices.Equal(pick.often(judge.Start), pick.often(judge.Start)) {
				judge.Start.Failf("With the same dice you made other choices, so no game could be replayed. The rand package's own functions have no seed, and nor has the order of a map.")
			}
		}},
	}
}

// rolls is enough that a fair choice comes outside the bounds above about never.
const rolls = 10_000

func (pick picker) often(p judge.Position) []board.Move {
	b, done := p.Spy()
	dice, legal, moves := rand.New(rand.NewPCG(1, 1)), p.Board().Moves(), make([]board.Move, rolls)
	for i := range moves {
		if moves[i] = pick(b, dice); !slices.Contains(legal, moves[i]) {
			p.Failf("You played %s, which is not legal here.", moves[i].String())
		}
		done()
	}
	return moves
}

// isFair shows test each legal move with how often it was picked, how many moves its
// piece has, how often that piece was picked, and how often any piece should be.
func (pick picker) isFair(test func(p judge.Position, move board.Move, count, moves, byPiece, due int)) {
	for _, p := range judge.BothWays("7k/8/8/8/3Q4/P7/8/KN4N1 b - - 0 1", "6k1/8/8/8/3Q4/P7/8/KN4N1 w - - 0 1", judge.Start) {
		legal, counts := p.Board().Moves(), map[board.Move]int{}
		moves, byPiece := map[board.Square]int{}, map[board.Square]int{}
		for _, move := range legal {
			moves[move.From()]++
		}
		for _, move := range pick.often(p) {
			counts[move]++
			byPiece[move.From()]++
		}
		for _, move := range legal {
			test(p, move, counts[move], moves[move.From()], byPiece[move.From()], rolls/len(moves))
		}
	}
}
