package history

import (
	"sync/atomic"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
)

// A root is stage 13's, but it keeps each thread's searcher, and so all that it has
// learnt, from one move to the next.
type root struct {
	*pvs.Root
	members []parallel.Member
	lent    atomic.Int32
}

// Rooted is like [pvs.Rooted], for searchers that are worth keeping until the game ends.
func Rooted[S parallel.Member](newSearcher func(engine.Evaluator, *transposition.Table) S, evaluate engine.Evaluator) func(engine.Options) engine.Searcher {
	return func(o engine.Options) engine.Searcher {
		r := &root{members: make([]parallel.Member, max(o.Threads, 1))}
		r.Root = pvs.NewRoot(o, func(table *transposition.Table) parallel.Member {
			member := &r.members[r.lent.Add(1)-1]
			if *member == nil {
				*member = newSearcher(evaluate, table)
			}
			return *member
		})
		return r
	}
}

func (r *root) Search(m *engine.Meter, b board.Board, depth int) int {
	r.lent.Store(0)
	return r.Root.Search(m, b, depth)
}

func (r *root) Forget() {
	r.Root.Forget()
	clear(r.members)
}
