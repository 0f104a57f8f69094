package variants

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/14-nullmove/nullmove"
)

// These are the stages' methods of the same names, for any of the copied searchers.

type search func(b *bitboards.Board, depth, ply, alpha, beta int) int

func passHolds(b *bitboards.Board, standing, depth, leastDepth, ply, beta int, search search) bool {
	if depth < leastDepth || standing < beta || engine.IsMate(beta) {
		return false
	}
	depth = max(0, depth-1-nullmove.Reduction(depth, standing-beta))
	b.Pass()
	score := -search(b, depth, ply+1, -beta, -beta+1)
	b.UndoPass()
	return score >= beta
}

func try(b *bitboards.Board, less, tried, depth, ply, alpha, beta int, search search) int {
	if less > 0 {
		if score := -search(b, depth-1-less, ply+1, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if tried > 0 {
		if score := -search(b, depth-1, ply+1, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -search(b, depth-1, ply+1, -beta, -alpha)
}
