package pvs

import "github.com/plybyply/plybyply/shared/engine"

const (
	// aspirationDepth is the depth from which a search is large enough for the bet to pay.
	aspirationDepth = 4
	// firstMargin is how far, in centipawns, we bet that the score will not move.
	firstMargin = 20
)

// Aspire returns the score that search finds, betting that it is close to guess.
// A narrow window prunes more. If the score falls outside, all that we have learnt
// is on which side, and we must search again with more room there.
func Aspire(guess int, search func(alpha, beta int) int) int {
	alpha, beta := guess-firstMargin, guess+firstMargin
	for margin := 2 * firstMargin; ; margin *= 2 {
		score := search(max(alpha, -engine.Infinity), min(beta, engine.Infinity))
		switch {
		case score <= alpha:
			alpha = score - margin
		case score >= beta:
			beta = score + margin
		default:
			return score
		}
	}
}
