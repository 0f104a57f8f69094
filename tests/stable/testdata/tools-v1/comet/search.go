package main

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// ---- From our 04-alphabeta ----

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
	if score, over := Outcome(b, ply); over {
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

// ---- From our 03-minimax ----

// Outcome reports whether the search should stop at b, ply plies from the root,
// because the game is as good as over, and if so the score for the side to move.
func Outcome(b board.Board, ply int) (score int, over bool) {
	// At the root we have been asked for a move, even if a draw could be claimed.
	if ply == 0 {
		return 0, false
	}
	// Has this line come round in a circle? Then whoever chose it can go round
	// again, and we need not wait for the third time.
	if since := b.SinceRepeat(); 0 < since && since < ply {
		return engine.Draw, true
	}

	score, over = MaterialOutcome(b)
	if score == -engine.Mate {
		score += ply // Later is less bad, so the winner hurries and the loser holds out.
	}
	return score, over
}
