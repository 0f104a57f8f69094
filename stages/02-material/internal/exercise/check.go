// Package exercise checks an answer to the exercise of stage 02.
package exercise

import (
	"cmp"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	mine "github.com/plybyply/plybyply/stages/02-material/material"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "counts the material, with White to move", Func: "Evaluate", Run: func() { countsMaterial(board.White) }},
	{Name: "counts it with Black to move", Func: "Evaluate", Run: func() { countsMaterial(board.Black) }},
	{Name: "knows how a game ends", Func: "Outcome", Run: knowsEndings},
	{Name: "takes a free queen, and mates in one", Func: "Outcome", Run: playsGreedily},
}

func countsMaterial(turn board.Color) {
	// The simple ones come first, to be the ones that are shown. They use the corners.
	positions := []judge.Position{"4k3/8/8/8/3R4/8/8/4K3 w - - 0 1", "4k3/8/8/3n4/8/8/8/R3K3 w - - 0 1", "4k2b/8/8/8/3Q4/8/8/4K3 w - - 0 1"}
	for _, p := range positions {
		positions = append(positions, p.Mirror())
	}
	for _, p := range slices.AppendSeq(positions, judge.Assorted()) {
		b := p.Board()
		if b.Turn() != turn {
			continue
		}
		var worth [2]int
		for sq := range board.Square(64) {
			worth[b.PieceAt(sq).Color()] += mine.Value(b.PieceAt(sq).Kind())
		}
		own, enemy := worth[turn], worth[turn.Other()]
		if got := mine.Evaluate(b); got != own-enemy {
			p.Failf("%v, to move, has pieces worth %d against %d, so Evaluate must return %d. Yours returns %d. %s", turn, own, enemy, own-enemy, got, cmp.Or(
				judge.If(got == enemy-own, "That is the other player's view: a score is always for the side to move."),
				judge.If(got == own+enemy, "You have added the opponent's pieces as if they were your own."),
				"Do you count all 64 squares, from a1 to h8?"))
		}
	}
}

func knowsEndings() {
	for _, c := range []struct {
		at    judge.Position
		what  string
		score int
		over  bool
	}{
		{judge.Start, "The game goes on", 0, false},
		{"3R2k1/5pp1/7p/8/8/8/5PPP/6K1 b - - 1 1", "This is only a check", 0, false},
		{judge.Checkmate, "Black, the side to move, is mated", -engine.Mate, true},
		{judge.Checkmate.Mirror(), "White, the side to move, is mated", -engine.Mate, true},
		{judge.Stalemate, "This is stalemate, a draw", engine.Draw, true},
		{"4k3/8/8/8/8/8/8/2B1K3 w - - 0 1", "A lone bishop cannot mate, so this is a draw", engine.Draw, true},
		{"4k3/8/8/8/8/8/8/R3K3 w - - 100 90", "This is a draw by the fifty-move rule", engine.Draw, true},
	} {
		if score, over := mine.Outcome(c.at.Board()); over != c.over || over && score != c.score {
			c.at.Failf("%s: Outcome must return (%d, %t), and yours returns (%d, %t). %s", c.what, c.score, c.over, score, over,
				judge.If(score == engine.Mate, "The score is for the side to move, which is the loser."))
		}
	}
}

func playsGreedily() {
	for _, c := range []struct {
		at   judge.Position
		move string
	}{{judge.FreeQueen, "f3h4"}, {judge.MateInOne, "d1d8"}, {judge.MateInOne.Mirror(), "d8d1"}} {
		if got, want := c.at.Search(mine.Stage, 1).Move, c.at.Move(c.move); got != want {
			c.at.Failf("You play %v, and miss %v. Have you changed the search, or the pieces' values?", got, want)
		}
	}
}
