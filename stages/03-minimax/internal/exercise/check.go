// Package exercise checks an answer to the exercise of stage 03.
package exercise

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	mine "github.com/plybyply/plybyply/stages/03-minimax/minimax"
	ours "github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "takes a free queen at depth 1", Func: "Searcher.search", Run: func() {
		looksAhead(1, judge.FreeQueen, judge.FreeQueen.Mirror())
	}},
	{Name: "sees the reply, and the reply to that", Func: "Searcher.search", Run: func() {
		looksAhead(2, judge.GuardedPawn, judge.FreeQueen.Mirror())
		looksAhead(3, "4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1", "r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1")
	}},
	{Name: "visits every position once", Func: "Searcher.search", Run: visitsAll},
	{Name: "scores a later mate as less bad", Func: "Outcome", Run: datesMates},
	{Name: "finds the quickest mate, and avoids stalemate", Func: "Searcher.search", Run: endsGames},
}

func looksAhead(depth int, positions ...judge.Position) {
	for _, p := range positions {
		p.Search(mine.Stage, depth).Agrees(ours.Stage,
			"Start the best score below any real one, give each call one less depth, and evaluate only at depth 0.")
	}
}

func visitsAll() {
	const depth = 3
	var want uint64
	for ply := range depth + 1 {
		want += board.Perft(judge.Start.Board(), ply)
	}
	if got := judge.Start.Search(mine.Stage, depth).Nodes; got != want {
		judge.Start.Failf("There are %v positions within %d plies of this one, itself included, and you entered %v. "+
			"Call Enter once in every node, leaves too, and try every move once.", want, depth, got)
	}
}

func datesMates() {
	for _, ply := range []int{1, 4} {
		if got, over := mine.Outcome(judge.Checkmate.Board(), ply); !over || got != ply-engine.Mate {
			judge.Checkmate.Failf("Met %s from the root, this mate must score %v, and you score it %v. "+
				"The score must rise with ply, or the winner has no reason to hurry.", judge.Plies(ply), judge.Score(ply-engine.Mate), judge.Score(got))
		}
		if got, over := mine.Outcome(judge.Stalemate.Board(), ply); !over || got != engine.Draw {
			judge.Stalemate.Failf("You score this stalemate %v at ply %d. A draw is worth 0 however far off it is: only a mate has a distance.", judge.Score(got), ply)
		}
	}
}

func endsGames() {
	const advice = "Ask Outcome before anything else, even at depth 0: a mate on the last ply is still a mate, and a stalemate is a draw."
	for _, c := range []struct {
		at    judge.Position
		depth int
	}{
		{judge.MateInOne, 1}, {judge.MateInOne.Mirror(), 3},
		{"k7/8/2K5/8/8/8/8/7R w - - 0 1", 3},
		{"k7/2K5/8/8/8/8/7p/1R6 b - - 0 1", 2},
		{"7k/5K1n/8/8/8/8/8/1B6 w - - 0 1", 2},
	} {
		c.at.Search(mine.Stage, c.depth).Agrees(ours.Stage, advice)
	}
}
