package ordering

import (
	"iter"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A Heuristic is a set of reasons for trying a move early. Leaving one out
// shows how much of the saving was its doing.
type Heuristic uint8

// The heuristics.
const (
	Checks Heuristic = 1 << iota // and mates
	Captures
	Promotions
	Killers
	History

	All = Checks | Captures | Promotions | Killers | History
)

// An Orderer guesses which moves are best, and learns from the cutoffs that it is told of.
type Orderer struct {
	use     Heuristic
	killers killers
	history history
	ranked  [engine.MaxPly]ranking // one for each open node, reused to spare the allocator
}

// A ranking is the moves of one position that have been ranked so far.
type ranking struct {
	queue  Queue
	checks []board.Move // those in the queue that give check
}

// NewOrderer returns an orderer that uses the given heuristics.
func NewOrderer(use Heuristic) *Orderer {
	o := &Orderer{use: use}
	o.Forget()
	return o
}

// Moves yields the legal moves of b, ply plies from the root, likeliest first.
//
// A mate or a capture so often causes a cutoff that the moves that force nothing are
// not ranked until those have failed. So undo each move before asking for the next.
// Only one such loop may be open for each ply.
func (o *Orderer) Moves(b board.Board, ply int) iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		r := &o.ranked[ply]
		urgent := o.rankForcing(r, b, ply)
		for i := range urgent {
			if !yield(r.queue[i:].takeBest()) {
				return
			}
		}
		o.rankQuiet(r, b, ply)
		for move := range r.queue[urgent:].BestFirst() {
			if !yield(move) {
				return
			}
		}
	}
}

// rankForcing starts r's queue with the captures, promotions and checks. It returns
// how many of them are urgent: sure to outrank every other move.
func (o *Orderer) rankForcing(r *ranking, b board.Board, ply int) (urgent int) {
	r.queue, r.checks = r.queue[:0], r.checks[:0]
	killers, history := &o.killers[ply], &o.history[b.Turn()]
	for _, move := range b.Forcing() {
		rank := o.gain(move) + killers.rank(move) + history.rank(move)
		if b.GivesCheck(move) {
			r.checks = append(r.checks, move)
			if o.use&Checks != 0 {
				rank += checkRank(b, move)
			}
		}
		if rank >= materialRank {
			urgent++
		}
		r.queue = r.queue.With(move, rank)
	}
	return urgent
}

// rankQuiet adds all the other moves to r's queue.
func (o *Orderer) rankQuiet(r *ranking, b board.Board, ply int) {
	queue, killers, history := r.queue, &o.killers[ply], &o.history[b.Turn()]
	for _, move := range b.Moves() {
		if move.Quiet() && !slices.Contains(r.checks, move) {
			queue = queue.With(move, killers.rank(move)+history.rank(move))
		}
	}
	r.queue = queue
}

// gain ranks a move by the material that it wins.
func (o *Orderer) gain(move board.Move) (rank int) {
	if o.use&Captures != 0 {
		rank += CaptureRank(move)
	}
	if o.use&Promotions != 0 {
		rank += PromotionRank(move)
	}
	return rank
}

// Reward notes that a move of the side to move caused a cutoff.
func (o *Orderer) Reward(b board.Board, move board.Move, depth, ply int) {
	if !move.Quiet() {
		return // Captures and promotions come early anyway.
	}
	if o.use&Killers != 0 {
		o.killers.add(move, ply)
	}
	if o.use&History != 0 {
		o.history.add(b.Turn(), move, depth)
	}
}

// Forget clears what the orderer has learnt.
func (o *Orderer) Forget() {
	o.killers, o.history = killers{}, history{}
	if o.use&History != 0 {
		o.history = hunches
	}
}
