package variants

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/14-nullmove/nullmove"
	"github.com/plybyply/plybyply/stages/15-reductions/reductions"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/19-history/history"
	"github.com/plybyply/plybyply/stages/20-singular/singular"
)

// A part is one of stage 20's changes.
type part uint8

const (
	noPart part = iota
	extensions
	improving
	unexplored
	horizonTable
	storedEvaluation
	boldMargins
)

// A spender is a copy of stage 20's searcher that goes without one part. A test holds
// it to stage 20, node for node, when it goes without none.
type spender struct {
	*engine.Meter
	without     part
	evaluate    engine.Evaluator
	table       *transposition.Table
	memory      history.Memory
	corrections history.Corrections
	pickers     [engine.MaxPly]history.Picker
	failures    [engine.MaxPly][256]board.Move
	line        singular.Line
}

func spenderWithout(without part) func(engine.Options) engine.Searcher {
	return history.Rooted(func(evaluate engine.Evaluator, table *transposition.Table) *spender {
		if without != storedEvaluation {
			evaluate = singular.Stored(evaluate)
		}
		return &spender{without: without, evaluate: evaluate, table: table}
	}, tuning.Evaluate)
}

func (s *spender) Subtree(m *engine.Meter, b board.Board, depth, ply, alpha, beta int) int {
	s.Meter = m
	return s.search(b.(*bitboards.Board), depth, ply, alpha, beta)
}

func (s *spender) search(b *bitboards.Board, depth, ply, alpha, beta int) int {
	depth += reductions.Extension(b, depth, ply)
	if depth == 0 {
		return s.quiesce(b, 0, ply, alpha, beta)
	}
	s.EnterWindow(b, depth, ply, alpha, beta)
	if score, over := minimax.Outcome(b, ply); over {
		return s.Leaf(score)
	}
	scouting, key := beta == alpha+1, bitboards.Key(b)
	known := s.table.Probe(key, ply)
	if scouting && ply > 1 && known.Answers(depth, alpha, beta) {
		return s.TableHit(known.Score)
	}
	n := s.line.Open(b, ply, scouting, known, s.evaluate(b)+s.corrections.Of(b), s.memory.At(b, ply))
	n.Improving = n.Improving || s.without == improving

	if scouting && ply > 1 && !b.InCheck() && s.farAhead(n, depth, beta) {
		return s.Prune((n.Guess+beta)/2, "far ahead")
	}
	if scouting && nullmove.CanPass(b) && !nullmove.ZugzwangLikely(b) && passHolds(b, n.Guess, depth, 3, ply, beta, s.search) {
		return s.Cutoff(beta)
	}
	if s.without != unexplored {
		depth -= s.Shorten(n.Unexplored(depth), "the table has no move for it")
	}
	if bar, ask := n.Bar(depth); ask && s.without != extensions {
		s.Aside(singular.RivalSearch)
		rival := s.moves(b, n, known.Move, (depth-1)/2, bar-1, bar).Score
		s.Aside("")
		if scouting && rival >= max(bar, beta) && !engine.IsMate(rival) {
			return s.Cutoff(rival)
		}
		n.Extension = n.Singularity(rival, bar, beta)
	}
	best := s.moves(b, n, board.NoMove, depth, alpha, beta)
	s.corrections.Learn(b, n.Standing, best)
	return s.conclude(singular.Supersedes(best, known), key, ply, best)
}

func (s *spender) farAhead(n *singular.Node, depth, beta int) bool {
	if s.without == boldMargins {
		return pruning.FarAhead(n.Guess, depth, beta)
	}
	return n.FarAhead(depth, beta)
}

func (s *spender) moves(b *bitboards.Board, n *singular.Node, except board.Move, depth, alpha, beta int) transposition.Entry {
	best := transposition.Entry{Score: -engine.Infinity, Depth: depth, Bound: transposition.Upper}
	failures := s.failures[n.Ply][:0]
	n.Seen = 0
	for move := range s.pickers[n.Ply].Moves(b, n.Known.Move, &n.Place) {
		if move == except {
			continue
		}
		if n.Seen++; n.Ply > 0 && !engine.IsMate(best.Score) && s.skips(b, n, move, depth, alpha) {
			continue
		}
		b.Play(move)
		less, more := 0, n.Extension
		if n.Seen > 1 {
			less, more = n.Reduction(b, move, depth), 0
		}
		score := try(b, less, n.Seen-1, depth+more, n.Ply, alpha, beta, s.search)
		b.Undo()

		best.Score = max(best.Score, score)
		if score > alpha && (score < beta || n.Ply == 0) {
			alpha, best.Move, best.Bound = score, move, transposition.Exact
			s.Best(n.Ply, move, score)
		}
		if score >= beta {
			n.Learn(move, failures, depth)
			return transposition.Entry{Move: move, Score: score, Depth: depth, Bound: transposition.Lower}
		}
		failures = append(failures, move)
	}
	return best
}

func (s *spender) skips(b *bitboards.Board, n *singular.Node, move board.Move, depth, alpha int) bool {
	why, andTheRest := "", false
	if s.without != boldMargins {
		why, andTheRest = n.Hopeless(b, move, depth, alpha)
	} else if n.Scouting && (pruning.Hopeless(b, move, n.Standing, depth, n.Seen-1, alpha) ||
		history.Disgraced(move, n.Merit(move), depth) && !b.GivesCheck(move)) {
		why = "hopeless"
	}
	if why != "" {
		s.Skip(move, why)
	}
	if andTheRest {
		s.pickers[n.Ply].SkipQuiets()
		s.SkipQuiets(why)
	}
	return why != ""
}

func (s *spender) quiesce(b *bitboards.Board, depth, ply, alpha, beta int) int {
	s.EnterWindow(b, depth, ply, alpha, beta)
	if score, over := minimax.Outcome(b, ply); over {
		return s.Leaf(score)
	}
	key, known := bitboards.Key(b), transposition.Entry{}
	if s.without != horizonTable {
		known = s.table.Probe(key, ply)
	}
	if beta == alpha+1 && ply > 1 && known.Answers(0, alpha, beta) {
		return s.TableHit(known.Score)
	}
	standing := -engine.Infinity
	if last := depth == quiescence.LastDepth; last || !b.InCheck() {
		if standing = singular.Refine(s.evaluate(b)+s.corrections.Of(b), known); last || standing >= beta {
			return s.Leaf(standing)
		}
	}
	best := s.forcing(b, standing, depth, ply, max(alpha, standing), beta)
	return s.conclude(s.without != horizonTable && singular.Supersedes(best, known), key, ply, best)
}

func (s *spender) forcing(b *bitboards.Board, standing, depth, ply, alpha, beta int) transposition.Entry {
	best, at := transposition.Entry{Score: standing, Bound: transposition.Upper}, s.memory.At(b, ply)
	for move := range s.pickers[ply].Forcing(b, &at) {
		if !engine.IsMate(best.Score) {
			if why := singular.Pointless(b, move, standing, alpha); why != "" {
				s.Skip(move, why)
				continue
			}
		}
		b.Play(move)
		score := -s.quiesce(b, depth-1, ply+1, -beta, -alpha)
		b.Undo()
		if score >= beta {
			return transposition.Entry{Move: move, Score: score, Bound: transposition.Lower}
		}
		if best.Score = max(best.Score, score); score > alpha {
			alpha, best.Move = score, move
			s.Best(ply, move, score)
		}
	}
	return best
}

func (s *spender) conclude(store bool, key uint64, ply int, found transposition.Entry) int {
	if store {
		s.table.Store(key, ply, found)
	}
	if found.Bound == transposition.Lower {
		return s.Cutoff(found.Score)
	}
	return s.Leave(found.Score)
}
