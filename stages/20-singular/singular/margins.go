package singular

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/19-history/history"
)

// Stage 16's bets, made bolder, now that the moves come in a better order and the
// evaluation is corrected. The margins are in centipawns.
const (
	betDepth     = 8 // the most plies left at which we make any
	decidedScore = 1000

	aheadMargin     = 70  // for each ply, that the opponent will not win back
	futilityBase    = 100 // that a quiet move will not gain
	futilityMargin  = 90  // and for each ply, besides
	quietMargin     = 25  // for the square of the plies, that a piece left hanging will not be repaid
	sacrificeMargin = 90  // for each ply, that a losing capture will not be
	captureMargin   = 120 // past the horizon, that an even trade will not gain
)

// FarAhead reports whether the side to move is so far above beta that no search of depth
// plies would bring it back down. If it is improving, a ply's margin less will do.
func (n *Node) FarAhead(depth, beta int) bool {
	margin := aheadMargin * depth
	if n.Improving {
		margin -= aheadMargin
	}
	return depth <= betDepth && !decided(beta) && n.Guess-margin >= beta
}

// Hopeless says why a move is too unlikely to reach alpha to be worth playing, or returns "".
// Quiet moves come in order of merit, so a reason may hold for the rest of them too.
func (n *Node) Hopeless(b *bitboards.Board, move board.Move, depth, alpha int) (why string, andTheRest bool) {
	// The move would be reduced, so it has fewer plies in which to make good.
	left := max(0, depth-lateness(depth, n.Seen)/wholePly)
	mayEnd := move != *n.Killer() // It comes before the checks.
	switch {
	case left > betDepth || decided(alpha):
		return "", false
	case !move.Quiet() || b.GivesCheck(move):
		if move.Victim() < move.Piece() && pruning.Exchange(b, move) < -sacrificeMargin*depth {
			return "a losing exchange", false
		}
	case !n.checked && n.Seen > n.patience(depth):
		return "late", mayEnd
	case !n.checked && n.Standing+futilityBase+futilityMargin*left <= alpha:
		return "futile", mayEnd
	case history.Disgraced(move, n.Merit(move), depth):
		return "a frequent failure", false
	case pruning.Exchange(b, move) < -quietMargin*left*left:
		return "a losing exchange", false
	}
	return "", false
}

// decided reports whether a score is so large that all there is left to find is the mate.
// No margin is wide enough for one, so we stop betting.
func decided(score int) bool { return max(score, -score) >= decidedScore }

// patience returns how many moves may fail before we give up on the quiet ones.
func (n *Node) patience(depth int) int {
	if n.Improving {
		return 6 + 3*depth*depth/2
	}
	return 3 + 3*depth*depth/4
}

// Pointless says why a move past the horizon is not worth playing, or returns "".
func Pointless(b *bitboards.Board, move board.Move, standing, alpha int) (why string) {
	if move.Quiet() { // One way out of check has already shown that it is not mate.
		return "a spare way out of check"
	}
	if !quiescence.WinsMaterial(move) {
		return "an underpromotion"
	}
	if move.Victim() > move.Piece() {
		return "" // It wins material, whatever follows.
	}
	switch gain := pruning.Exchange(b, move); {
	case gain < -evenTrade:
		return "a losing exchange"
	case gain <= evenTrade && !b.InCheck() && standing+captureMargin <= alpha:
		return "futile"
	}
	return ""
}

// evenTrade is how much less than a bishop a knight may be worth.
const evenTrade = 50
