package pruning

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// No margin is wide enough for a mate, so a bet can hide one. We bet only in the last
// few plies, where searching a few plies deeper will bring it to light.
const (
	aheadDepth  = 1 // the most plies left at which we give up a whole node
	marginDepth = 3 // and at which we give up a move
)

// Near the horizon, the evaluation can move only so far in the plies that are left.
// These margins, in centipawns, are our bets on how far.
const (
	aheadMargin    = 75 // for each ply, that the opponent will not win back
	futilityMargin = 90 // for each ply, that a quiet move will not gain
	exchangeMargin = 70 // for each ply, that a sacrifice will not be repaid
)

// FarAhead reports whether the side to move, with the evaluation standing, is so far
// above beta that no search of depth plies would bring it back down.
func FarAhead(standing, depth, beta int) bool {
	return depth <= aheadDepth && !engine.IsMate(beta) && standing-aheadMargin*depth >= beta
}

// Hopeless reports whether a move, which comes after so many others, is too unlikely
// to reach alpha to be worth playing.
func Hopeless(b *bitboards.Board, move board.Move, standing, depth, tried, alpha int) bool {
	if tried == 0 || depth > marginDepth || b.InCheck() || b.GivesCheck(move) {
		return false
	}
	futile := move.Quiet() && standing+futilityMargin*(depth+1) <= alpha
	return futile || Exchange(b, move) < -exchangeMargin*depth
}
