package clock

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A team is the helpers of one search. They live through all of it, and help only by
// what they leave in the table: this is still stage 13's Lazy SMP.
type team struct {
	depth   atomic.Int64 // that the leader is searching
	helpers sync.WaitGroup
	cancel  context.CancelFunc
}

// startHelpers sets every thread but ours searching b, until they are dismissed.
func (r *Root) startHelpers(m *engine.Meter, b board.Board) *team {
	ctx, cancel := context.WithCancel(m.Context())
	t := &team{cancel: cancel}
	for i, member := range r.members[1:] {
		m, b := m.Fork(ctx), b.Clone()
		t.helpers.Go(func() {
			defer m.Recover()
			// A depth that the leader has finished is no help. And every other helper
			// keeps a ply ahead, so that they do not all search the same tree.
			for depth, score := 1, 0; depth <= engine.MaxDepth; depth = max(depth+1, int(t.depth.Load())+i%2) {
				score = iterate(member, m, b, depth, score)
			}
		})
	}
	return t
}

func (t *team) leaderAt(depth int) { t.depth.Store(int64(depth)) }

func (t *team) dismiss() {
	t.cancel()
	t.helpers.Wait()
}
