// Package exercise checks an answer to the exercise of stage 01.
package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	mine "github.com/plybyply/plybyply/stages/01-random/random"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "plays every legal move, about equally often", Func: "Searcher.Search", Run: playsEveryMove},
	{Name: "follows its seed", Func: "Searcher.Search", Run: followsSeed},
}

// choices returns the moves that one engine picks when it is asked again and again.
func choices(p judge.Position, seed uint64, times int) []board.Move {
	player := judge.NewPlayer(mine.Stage, engine.Options{Seed: seed})
	moves := make([]board.Move, times)
	for i := range moves {
		moves[i] = player.Think(p, engine.Limits{Depth: 1}).Move
	}
	return moves
}

func playsEveryMove() {
	const (
		share   = 50 // A fair choice comes to a quarter of this, or thrice it, about never.
		oneMove = judge.Position("7k/8/8/8/8/8/6q1/7K w - - 0 1")
	)
	for _, p := range []judge.Position{judge.Start, "7k/7p/8/8/8/8/8/K7 b - - 0 1", oneMove} {
		legal, counts := p.Board().Moves(), map[board.Move]int{}
		times := share * len(legal)
		for _, move := range choices(p, 1, times) {
			if !slices.Contains(legal, move) {
				p.Failf("You played %s, which is not legal here. Choose among b.Moves().", move.String())
			}
			if counts[move]++; counts[move] == times && len(legal) > 1 {
				p.Failf("Asked %v times, you played %v every time, though there are %d legal moves. "+
					"Roll s.dice for each choice, and do not seed it afresh.", uint64(times), move, len(legal))
			}
		}
		for _, move := range legal {
			if count := counts[move]; count < share/4 || count > 3*share {
				p.Failf("Asked %v times, you played %v %d times; its fair share is about %d. %s", uint64(times), move, count, share,
					judge.If(count == 0, "Can every index from 0 to len(moves)-1 come up?"))
			}
		}
	}
}

func followsSeed() {
	first, again, other := choices(judge.Start, 7, 20), choices(judge.Start, 7, 20), choices(judge.Start, 8, 20)
	for i := range first {
		if first[i] != again[i] {
			judge.Start.Failf("With the same seed, one engine chose %v and another %v, so no game could be replayed. "+
				"Take your chance from s.dice, not from the rand package's own functions.", first[i], again[i])
		}
	}
	if slices.Equal(first, other) {
		judge.Start.Failf("Two different seeds made the same %d choices. Take your chance from s.dice.", len(first))
	}
}
