package variants

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/06-ordering/ordering"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
	"github.com/plybyply/plybyply/stages/14-nullmove/nullmove"
	"github.com/plybyply/plybyply/stages/15-reductions/reductions"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
)

// bets is a set of stage 16's changes.
type bets uint8

const (
	farAhead bets = 1 << iota
	futileMoves
	losingMoves
	thrift
	lateMoves // a bet that the stage does not make

	allBets = farAhead | futileMoves | losingMoves | thrift
)

// A pruner is a copy of stage 16's searcher with a switch on each change. A test holds
// it to stage 16, node for node, with all of them on, and to stage 15 with none.
type pruner struct {
	*engine.Meter
	use      bets
	evaluate engine.Evaluator
	quiet    *quiescence.Quiescer
	order    *ordering.Orderer
	table    *transposition.Table
}

func prunerOf(use bets) func(engine.Options) engine.Searcher {
	return pvs.Rooted(func(evaluate engine.Evaluator, table *transposition.Table) *pruner {
		s := &pruner{use: use, evaluate: evaluate, order: ordering.NewOrderer(ordering.All), table: table}
		s.quiet = quiescence.NewQuiescer(func(b board.Board) int {
			if wrapped, ok := b.(thrifty); ok {
				b = wrapped.Board
			}
			return evaluate(b)
		})
		return s
	}, tuning.Evaluate)
}

func (s *pruner) Subtree(m *engine.Meter, b board.Board, depth, ply, alpha, beta int) int {
	s.Meter, s.quiet.Meter = m, m
	return s.search(b.(*bitboards.Board), depth, ply, alpha, beta)
}

func (s *pruner) search(b *bitboards.Board, depth, ply, alpha, beta int) int {
	depth += reductions.Extension(b, depth, ply)
	if depth == 0 && s.use&thrift != 0 {
		return s.quiet.Quiesce(thrifty{b}, 0, ply, alpha, beta)
	} else if depth == 0 {
		return s.quiet.Quiesce(b, 0, ply, alpha, beta)
	}
	s.EnterWindow(b, depth, ply, alpha, beta)
	if score, over := minimax.Outcome(b, ply); over {
		return s.Leaf(score)
	}
	key := bitboards.Key(b)
	known := s.table.Probe(key, ply)
	if ply > 1 && known.Answers(depth, alpha, beta) {
		return s.TableHit(known.Score)
	}

	scouting, standing := beta == alpha+1, s.evaluate(b)
	if s.use&farAhead != 0 && scouting && ply > 1 && !b.InCheck() && pruning.FarAhead(standing, depth, beta) {
		return s.Prune(standing, "far ahead")
	}
	if scouting && nullmove.CanPass(b) && !nullmove.ZugzwangLikely(b) && passHolds(b, standing, depth, 2, ply, beta, s.search) {
		return s.Cutoff(beta)
	}

	best := transposition.Entry{Score: -engine.Infinity, Depth: depth, Bound: transposition.Upper}
	tried := 0
	for move := range transposition.HashFirst(b, known.Move, s.order, ply) {
		if scouting && !engine.IsMate(best.Score) && s.hopeless(b, move, standing, depth, tried, alpha) {
			s.Skip(move, "hopeless")
			continue
		}
		b.Play(move)
		score := try(b, reductions.Reduction(b, depth, tried, beta == alpha+1), tried, depth, ply, alpha, beta, s.search)
		b.Undo()
		tried++

		if score >= beta {
			s.order.Reward(b, move, depth, ply)
			s.table.Store(key, ply, transposition.Entry{Move: move, Score: score, Depth: depth, Bound: transposition.Lower})
			return s.Cutoff(score)
		}
		best.Score = max(best.Score, score)
		if score > alpha {
			alpha, best.Move, best.Bound = score, move, transposition.Exact
			s.Best(ply, move, score)
		}
	}
	s.table.Store(key, ply, best)
	return s.Leave(best.Score)
}

// hopeless is [pruning.Hopeless], with its margins, taken apart.
func (s *pruner) hopeless(b *bitboards.Board, move board.Move, standing, depth, tried, alpha int) bool {
	if depth > 3 || b.InCheck() || b.GivesCheck(move) {
		return false
	}
	return s.use&futileMoves != 0 && move.Quiet() && standing+90*(depth+1) <= alpha ||
		s.use&lateMoves != 0 && move.Quiet() && tried >= [...]int{1: 5, 2: 8, 3: 13}[depth] ||
		s.use&losingMoves != 0 && pruning.Exchange(b, move) < -70*depth
}

// thrifty is a copy of stage 16's.
type thrifty struct{ *bitboards.Board }

func (b thrifty) Captures() []board.Move { return slices.DeleteFunc(b.Board.Captures(), b.loses) }

func (b thrifty) Forcing() []board.Move { return slices.DeleteFunc(b.Board.Forcing(), b.loses) }

func (b thrifty) loses(move board.Move) bool {
	return move.Victim() < move.Piece() && pruning.Exchange(b.Board, move) < 0
}
