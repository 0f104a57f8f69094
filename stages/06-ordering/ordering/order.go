package ordering

import (
	"iter"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// An Orderer guesses which moves are best, and learns from the cutoffs that it is told of.
type Orderer struct {
	use     Heuristic
	killers killers
	history history
	lists   [engine.MaxPly][]board.Move // one for each ply, used again and again
}

// NewOrderer returns an orderer that uses the given heuristics: usually All.
func NewOrderer(use Heuristic) *Orderer { return &Orderer{use: use} }

// Moves yields the legal moves of b, ply plies from the root, likeliest first.
func (o *Orderer) Moves(b board.Board, ply int) iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		o.lists[ply] = append(o.lists[ply][:0], b.Moves()...)
		moves := o.lists[ply]
		Sort(moves, func(move board.Move) int { return o.Rank(b, move, ply) })
		for _, move := range moves {
			if !yield(move) {
				return // The search has left its loop.
			}
		}
	}
}

// Rank adds up the reasons for trying a move early.
func (o *Orderer) Rank(b board.Board, move board.Move, ply int) int {
	return o.use.sum(
		checkRank(b, move),
		CaptureRank(move),
		PromotionRank(move),
		o.killers.rank(move, ply),
		o.history.rank(b.Turn(), move),
	)
}

// Reward notes that a move of the side to move caused a cutoff.
func (o *Orderer) Reward(b board.Board, move board.Move, depth, ply int) {
	if move.Quiet() { // Captures and promotions come early anyway.
		o.killers.add(move, ply)
		o.history.add(b.Turn(), move, depth)
	}
}

// Forget clears what the orderer has learnt.
func (o *Orderer) Forget() { o.killers, o.history = killers{}, history{} }
