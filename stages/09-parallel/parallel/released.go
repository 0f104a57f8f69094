package parallel

import (
	"context"
	"sync"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A Crowd has every member search the whole tree once, helping each other only by
// what they leave in the table that they share. This stage does not use it: it is
// here for the programs that do. Stage 13 teaches the idea.
type Crowd []Member

// Search returns the first member's score for b, and tells m its best move.
func (c Crowd) Search(m *engine.Meter, b board.Board, depth, alpha, beta int) int {
	ctx, dismiss := context.WithCancel(m.Context())
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer dismiss()

	for i, member := range c[1:] {
		m, b := m.Fork(ctx), b.Clone()
		helpers.Go(func() {
			defer m.Recover()
			// Half of them start a ply deeper, so as not to march in step.
			for deeper := depth + i%2; deeper <= engine.MaxDepth; deeper++ {
				member.Subtree(m, b, deeper, 0, alpha, beta)
			}
		})
	}
	return c[0].Subtree(m, b, depth, 0, alpha, beta)
}
