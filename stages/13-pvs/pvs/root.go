package pvs

import (
	"context"
	"sync"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
)

// A Root starts a search and deepens it, as stage 08's Search did. It stands apart
// so that later stages need bring only their own recursive search: a Member.
type Root struct {
	table     *transposition.Table
	threads   int
	newMember func(*transposition.Table) parallel.Member
}

// NewRoot returns a root that searches with one member on each thread.
func NewRoot(o engine.Options, newMember func(*transposition.Table) parallel.Member) *Root {
	return &Root{table: transposition.TableFor(o), threads: o.Threads, newMember: newMember}
}

// Rooted returns a stage's New: a root over newSearcher's searchers, which judge by evaluate.
func Rooted[S parallel.Member](newSearcher func(engine.Evaluator, *transposition.Table) S, evaluate engine.Evaluator) func(engine.Options) engine.Searcher {
	return func(o engine.Options) engine.Searcher {
		return NewRoot(o, func(table *transposition.Table) parallel.Member { return newSearcher(evaluate, table) })
	}
}

// Search returns the score of b, and tells m the best move.
func (r *Root) Search(m *engine.Meter, b board.Board, depth int) int {
	r.table.Age()
	dismiss := r.startHelpers(m, b)
	defer dismiss()
	return transposition.Deepen(m, depth, r.iterations(m, b))
}

// Forget empties the table, for a new game.
func (r *Root) Forget() { r.table.Clear() }

// iterations returns one thread's search of b, to be called with one depth after
// another. Each call bets on the score of the last.
func (r *Root) iterations(m *engine.Meter, b board.Board) func(depth int) int {
	member, score := r.newMember(r.table), 0
	return func(depth int) int {
		search := func(alpha, beta int) int { return member.Subtree(m, b, depth, 0, alpha, beta) }
		if depth < aspirationDepth {
			score = search(-engine.Infinity, engine.Infinity)
		} else {
			score = Aspire(score, search)
		}
		return score
	}
}

// startHelpers sets every thread but ours searching b, until they are dismissed.
// This is Lazy SMP: nothing is shared out, and their answers are thrown away. They
// help only by what they leave in the table.
func (r *Root) startHelpers(m *engine.Meter, b board.Board) (dismiss func()) {
	ctx, cancel := context.WithCancel(m.Context())
	var helpers sync.WaitGroup
	for range r.threads - 1 {
		m, b := m.Fork(ctx), b.Clone()
		helpers.Go(func() {
			defer m.Recover()
			iterate := r.iterations(m, b)
			for depth := 1; depth <= engine.MaxDepth; depth++ {
				iterate(depth)
			}
		})
	}
	return func() {
		cancel()
		helpers.Wait()
	}
}
