package variants

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/14-nullmove/nullmove"
	"github.com/plybyply/plybyply/stages/15-reductions/reductions"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/19-history/history"
)

// A lesson is one thing that stage 19 learns, or does with what it has learnt.
type lesson uint8

const (
	noLesson lesson = iota
	penalties
	continuations
	captureHistory
	steering
	corrections
)

// A learner is a copy of stage 19's searcher that goes without one lesson. A test holds
// it to stage 19, node for node, when it goes without none.
type learner struct {
	*engine.Meter
	without     lesson
	evaluate    engine.Evaluator
	quiet       *pruning.Searcher
	table       *transposition.Table
	memory      history.Memory
	corrections history.Corrections
	pickers     [engine.MaxPly]history.Picker
	failures    [engine.MaxPly][256]board.Move
}

func learnerWithout(without lesson) func(engine.Options) engine.Searcher {
	return history.Rooted(func(evaluate engine.Evaluator, table *transposition.Table) *learner {
		s := &learner{without: without, table: table}
		s.evaluate = func(b board.Board) int { return evaluate(b) + s.corrections.Of(b.(*bitboards.Board)) }
		s.quiet = pruning.New(s.evaluate, table)
		return s
	}, tuning.Evaluate)
}

func (s *learner) Subtree(m *engine.Meter, b board.Board, depth, ply, alpha, beta int) int {
	s.Meter = m
	return s.search(b.(*bitboards.Board), depth, ply, alpha, beta)
}

func (s *learner) search(b *bitboards.Board, depth, ply, alpha, beta int) int {
	depth += reductions.Extension(b, depth, ply)
	if depth == 0 {
		return s.quiet.Subtree(s.Meter, b, 0, ply, alpha, beta)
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
	if scouting && ply > 1 && !b.InCheck() && pruning.FarAhead(standing, depth, beta) {
		return s.Prune(standing, "far ahead")
	}
	at := s.memory.At(b, ply)
	if scouting && nullmove.CanPass(b) && !nullmove.ZugzwangLikely(b) && passHolds(b, standing, depth, 2, ply, beta, s.search) {
		return s.Cutoff(beta)
	}

	best := s.moves(b, &at, known.Move, standing, depth, ply, alpha, beta)
	if s.without != corrections {
		s.corrections.Learn(b, standing, best)
	}
	s.table.Store(key, ply, best)
	if best.Bound == transposition.Lower {
		return s.Cutoff(best.Score)
	}
	return s.Leave(best.Score)
}

func (s *learner) moves(b *bitboards.Board, at *history.Place, hashMove board.Move, standing, depth, ply, alpha, beta int) transposition.Entry {
	best := transposition.Entry{Score: -engine.Infinity, Depth: depth, Bound: transposition.Upper}
	scouting, failures := beta == alpha+1, s.failures[ply][:0]
	for move := range s.pickers[ply].Moves(b, hashMove, at) {
		merit, tried := at.Merit(move), len(failures)
		if s.without == steering {
			merit = 0
		}
		if scouting && !engine.IsMate(best.Score) &&
			(pruning.Hopeless(b, move, standing, depth, tried, alpha) || history.Disgraced(move, merit, depth) && !b.GivesCheck(move)) {
			s.Skip(move, "hopeless")
			continue
		}
		b.Play(move)
		less := history.Steer(reductions.Reduction(b, depth, tried, beta == alpha+1), merit, depth)
		score := try(b, less, tried, depth, ply, alpha, beta, s.search)
		b.Undo()

		if score >= beta {
			s.learn(at, move, failures, depth)
			return transposition.Entry{Move: move, Score: score, Depth: depth, Bound: transposition.Lower}
		}
		failures = append(failures, move)
		best.Score = max(best.Score, score)
		if score > alpha {
			alpha, best.Move, best.Bound = score, move, transposition.Exact
			s.Best(ply, move, score)
		}
	}
	return best
}

// learn goes without a kind of history by wiping whatever it has just written there.
func (s *learner) learn(at *history.Place, winner board.Move, failures []board.Move, depth int) {
	if s.without == penalties {
		failures = failures[:0]
	}
	at.Learn(winner, failures, depth)
	for _, move := range append(failures, winner) {
		switch _, reply, sequel := at.Quiet(move); s.without {
		case continuations:
			*reply, *sequel = 0, 0
		case captureHistory:
			*at.Capture(move) = 0
		}
	}
}
