package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Challenge returns the steps that judge a learner's DangerRank.
func Challenge(rank func(board.Board, board.Move) int) []judge.Step {
	step := func(name string, positions ...judge.Position) judge.Step {
		return judge.Step{Name: name, Func: "DangerRank", Run: func() {
			for _, p := range judge.BothWays(positions...) {
				ranksDanger(p, rank)
			}
		}}
	}
	return []judge.Step{
		step("sees a way out of a pawn's attack, and a way in", "4k3/8/8/4p3/3N4/8/8/4K3 w - - 0 1", "4k3/8/2p3p1/4p3/3N4/8/8/1B2K3 w - - 0 1"),
		step("leaves pawns and kings alone", "4k3/8/8/4p3/3K1p2/6P1/4P3/8 w - - 0 1"),
		step("minds the edges", "4k3/8/p6p/R6R/8/8/8/4K3 w - - 0 1", "R7/8/p3k2p/8/8/8/p6p/R3K2R w - - 0 1"),
		step("is right through whole games", slices.Collect(judge.Assorted())...),
	}
}

func ranksDanger(p judge.Position, rank func(board.Board, board.Move) int) {
	b := p.Board()
	enemy := b.Turn().Other()
	ahead := b.Pieces(enemy, board.Pawn).Forward(enemy)
	attacked := ahead.East() | ahead.West()
	count := func(sq board.Square) int { return (attacked & bitboards.Bit(sq)).Count() }
	where := [2]string{"no enemy pawn attacks", "an enemy pawn attacks"}

	spy, done := p.Spy()
	for _, move := range b.Moves() {
		got, from, to := rank(spy, move), count(move.From()), count(move.To())
		done()
		switch exempt := move.Piece() == board.Pawn || move.Piece() == board.King; {
		case exempt && got != 0:
			p.Failf("%v is a %v's move, so it must rank 0, and you rank it %d.", move, move.Piece(), got)
		case !exempt && got != from-to:
			p.Failf("%v leaves %v, which %s, for %v, which %s. So it must rank %d, and you rank it %d.", move, move.From(), where[from], move.To(), where[to], from-to, got)
		}
	}
}
