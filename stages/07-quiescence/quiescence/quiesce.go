package quiescence

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/06-ordering/ordering"
)

// A position full of queens has more ways to trade them than we have time for.
// These depths, which count down from 0 at the horizon, keep the search finite.
const (
	RecaptureDepth = -4  // from here on, only take back on the square last moved to
	LastDepth      = -12 // here, stop whatever is going on
)

// A Quiescer searches on past the horizon, until the position is quiet enough to judge.
type Quiescer struct {
	*engine.Meter
	evaluate engine.Evaluator
}

// NewQuiescer returns a quiescer that judges positions with evaluate.
// Set its Meter before each search.
func NewQuiescer(evaluate engine.Evaluator) *Quiescer {
	return &Quiescer{evaluate: evaluate}
}

// Quiesce returns the score of b for the side to move, trying only forcing moves.
// The depth is 0 at the horizon, and negative beyond it.
func (q *Quiescer) Quiesce(b board.Board, depth, ply, alpha, beta int) int {
	q.EnterWindow(b, depth, ply, alpha, beta)
	if score, over := minimax.Outcome(b, ply); over {
		return q.Leaf(score)
	}

	// Nobody has to capture, so we may "stand pat" on the score as it is.
	// But not in check: then doing nothing is not on offer.
	best := -engine.Infinity
	if !b.InCheck() || depth == LastDepth {
		best = q.evaluate(b)
		if best >= beta || depth == LastDepth {
			return q.Leaf(best)
		}
		alpha = max(alpha, best)
	}

	for _, move := range forcing(b, depth) {
		b.Play(move)
		score := -q.Quiesce(b, depth-1, ply+1, -beta, -alpha)
		b.Undo()

		if score >= beta {
			return q.Cutoff(score)
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			q.Best(ply, move, score)
		}
	}
	return q.Leave(best)
}

// forcing returns the moves that are worth trying at a depth past the horizon, best first.
func forcing(b board.Board, depth int) (moves []board.Move) {
	switch {
	case b.InCheck(): // Every evasion, or we could not tell a check from a mate.
		moves = b.Moves()
	case depth == 0: // Checks too, but only once: they can go on for ever.
		moves = slices.DeleteFunc(b.Forcing(), func(move board.Move) bool {
			return !WinsMaterial(move) && !b.GivesCheck(move)
		})
	default:
		moves = slices.DeleteFunc(b.Captures(), func(move board.Move) bool {
			return !WinsMaterial(move) || depth <= RecaptureDepth && move.To() != b.LastMove().To()
		})
	}
	ordering.Sort(moves, Rank)
	return moves
}

// WinsMaterial reports whether a move makes a queen, or captures without underpromoting.
func WinsMaterial(move board.Move) bool {
	return !move.Quiet() && (move.Promotion() == board.NoKind || move.Promotion() == board.Queen)
}

// Rank orders the forcing moves by what they win.
func Rank(move board.Move) int { return ordering.CaptureRank(move) + ordering.PromotionRank(move) }
