// Package alphabeta finds minimax's move and score with far less work, by leaving
// a position as soon as it is known that neither side will steer into it.
package alphabeta

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
)

// A Searcher looks ahead.
type Searcher struct {
	*engine.Meter
	evaluate engine.Evaluator
}

// New returns a searcher that judges positions with evaluate.
func New(evaluate engine.Evaluator) *Searcher {
	return &Searcher{evaluate: evaluate}
}

// Search returns the score of b, and tells m the best move.
func (s *Searcher) Search(m *engine.Meter, b board.Board, depth int) int {
	s.Meter = m
	return s.search(b, depth, 0, -engine.Infinity, engine.Infinity)
}

// search returns the score of b for the side to move, looking depth plies ahead.
// We can already get alpha elsewhere, and the opponent can already hold us to beta.
func (s *Searcher) search(b board.Board, depth, ply, alpha, beta int) int {
	s.EnterWindow(b, depth, ply, alpha, beta)
	if score, over := minimax.Outcome(b, ply); over {
		return s.Leaf(score)
	}
	if depth == 0 {
		return s.Leaf(s.evaluate(b))
	}

	best := -engine.Infinity
	for _, move := range b.Moves() {
		b.Play(move)
		score := -s.search(b, depth-1, ply+1, -beta, -alpha)
		b.Undo()

		// Is this too good to be allowed? Then the other moves no longer matter.
		if score >= beta {
			return s.Cutoff(score)
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			s.Best(ply, move, score)
		}
	}
	return s.Leave(best)
}
