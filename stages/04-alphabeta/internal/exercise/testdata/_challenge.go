package alphabeta

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// Margin returns the score of the best move less that of the second best, which is 0
// if they tie. There are two legal moves at least.
func Margin(b board.Board, search func(b board.Board, alpha, beta int) int) int {
	best, second := -engine.Infinity, -engine.Infinity
	for _, move := range b.Moves() {
		b.Play(move)
		score := -search(b, -engine.Infinity, -second)
		b.Undo()
		best, second = max(best, score), max(second, min(best, score))
	}
	return best - second
}
