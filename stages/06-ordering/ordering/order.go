package ordering

import (
	"iter"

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

// An Orderer guesses which moves are best, and learns from the cut-offs that it is told of.
type Orderer struct {
	use     Heuristic
	killers killers
	history history
	queues  [engine.MaxPly]Queue // one for each open node, reused to spare the allocator
}

// NewOrderer returns an orderer that uses the given heuristics.
func NewOrderer(use Heuristic) *Orderer {
	o := &Orderer{use: use}
	o.Forget()
	return o
}

// Moves yields the legal moves of b, ply plies from the root, likeliest first.
func (o *Orderer) Moves(b board.Board, ply int) iter.Seq[board.Move] {
	return o.Queue(b, ply).BestFirst()
}

// Queue ranks the legal moves of b. The queue is good until the next call for that ply.
func (o *Orderer) Queue(b board.Board, ply int) Queue {
	queue := o.fill(o.queues[ply][:0], b.Moves(), &o.killers[ply], &o.history[b.Turn()])
	if o.use&Checks != 0 {
		queue.raiseChecks(b)
	}
	o.queues[ply] = queue
	return queue
}

// fill adds moves to a queue, ranked by the reasons that need no look at the board.
func (o *Orderer) fill(queue Queue, moves []board.Move, killers *pair, history *counts) Queue {
	for _, move := range moves {
		rank := history.rank(move)
		if move.Quiet() {
			rank += killers.rank(move)
		} else {
			rank += o.gain(move)
		}
		queue = queue.With(move, rank)
	}
	return queue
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

// Reward notes that a move of the side to move caused a cut-off.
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
