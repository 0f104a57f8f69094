package variants

import (
	"slices"
	"sync"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
)

// pools are the ways to use several cores that stage 09 does not.
var pools = []*engine.Stage{
	vary(parallel.Stage, "root-only", "a split at the root only", func(o engine.Options) engine.Searcher {
		s := parallel.New(piecesquare.Evaluate, transposition.Key, transposition.TableFor(o), o.Threads)
		s.SplitPlies = 1
		return s
	}),
	vary(parallel.Stage, "goroutine-per-move", "a goroutine for every root move, all at once", func(o engine.Options) engine.Searcher {
		return stampede{transposition.TableFor(o)}
	}),
	vary(parallel.Stage, "lazy-smp", "threads that share only the table", func(o engine.Options) engine.Searcher {
		return lazy{transposition.TableFor(o), o.Threads}
	}),
}

// stampede starts all the root moves together, so that none has a bound to prune with.
type stampede struct{ table *transposition.Table }

func (s stampede) Forget() { s.table.Clear() }

func (s stampede) Search(m *engine.Meter, b board.Board, depth int) int {
	s.table.Age()
	moves := b.Moves()
	meters, scores := make([]*engine.Meter, len(moves)), make([]int, len(moves))
	for i := range moves {
		meters[i] = m.Fork(m.Context())
	}
	return transposition.Deepen(m, depth, func(depth int) int {
		m.Enter(b, depth, 0)
		var all sync.WaitGroup
		for i, move := range moves {
			b := b.Clone()
			all.Go(func() {
				defer meters[i].Recover()
				b.Play(move)
				searcher := transposition.New(piecesquare.Evaluate, transposition.Key, s.table)
				scores[i] = -searcher.Subtree(meters[i], b, depth-1, 1, -engine.Infinity, engine.Infinity)
			})
		}
		all.Wait()
		m.Checkpoint()

		best := slices.Index(scores, slices.Max(scores))
		m.BestFrom(meters[best], 0, moves[best], scores[best])
		return m.Leave(scores[best])
	})
}

// lazy runs a [parallel.Crowd] of stage 08's searchers.
type lazy struct {
	table   *transposition.Table
	threads int
}

func (l lazy) Forget() { l.table.Clear() }

func (l lazy) Search(m *engine.Meter, b board.Board, depth int) int {
	l.table.Age()
	var crowd parallel.Crowd
	for range l.threads {
		crowd = append(crowd, transposition.New(piecesquare.Evaluate, transposition.Key, l.table))
	}
	return transposition.Deepen(m, depth, func(depth int) int {
		return crowd.Search(m, b, depth, -engine.Infinity, engine.Infinity)
	})
}
