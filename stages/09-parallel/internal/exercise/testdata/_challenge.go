package parallel

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/plybyply/plybyply/shared/board"
)

// AnyMove returns a move after which refutes says yes, or board.NoMove if there is none.
// Refutes leaves its board as it found it, and soon says no once its context is cancelled.
func AnyMove(b board.Board, threads int, refutes func(context.Context, board.Board) bool) board.Move {
	queue := make(chan board.Move, len(b.Moves()))
	for _, move := range b.Moves() {
		queue <- move
	}
	close(queue)

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var found atomic.Uint32
	var pool sync.WaitGroup
	for range threads {
		b := b.Clone()
		pool.Go(func() {
			for move := range queue {
				if ctx.Err() != nil {
					return
				}
				b.Play(move)
				if refutes(ctx, b) {
					found.Store(uint32(move))
					cancel()
				}
				b.Undo()
			}
		})
	}
	pool.Wait()
	return board.Move(found.Load())
}
