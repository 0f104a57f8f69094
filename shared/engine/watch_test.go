package engine

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
)

// These tests run on synctest's clock, which moves only while a plodder sleeps. So
// they are exact, however busy the machine.

const (
	nodeTime = 20 * time.Microsecond
	lateness = pollEvery * nodeTime // the most that a search may overrun
)

// A plodder enters 10 nodes at depth 1, 100 at depth 2, and so on.
type plodder struct{}

func (plodder) Search(m *Meter, b board.Board, depth int) int {
	nodes := 1
	for range depth {
		nodes *= 10
	}
	for range nodes {
		m.Enter(b, depth, 0)
		time.Sleep(nodeTime)
		m.Leaf(Draw)
	}
	m.BestLine(b.Moves()[:1], Draw)
	return Draw
}

func plod(ctx context.Context, t *testing.T, limits Limits) Result {
	e, err := New(&Stage{New: func(Options) Searcher { return plodder{} }}, Options{})
	require.NoError(t, err)
	return e.Think(ctx, board.Game{Start: board.Start()}, limits)
}

func TestASearchUsesItsTimeAndNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		found := plod(t.Context(), t, Limits{MoveTime: 100 * time.Millisecond})
		assert.InDelta(t, 100*time.Millisecond+lateness/2, found.Elapsed, float64(lateness/2))
		assert.Equal(t, 3, found.Depth)
		assert.True(t, found.Stopped)
	})
}

func TestASearchNeverLetsItsFlagFall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, remaining := range []time.Duration{15 * time.Millisecond, 200 * time.Millisecond, 2 * time.Second} {
			for _, toGo := range []int{0, 1} {
				clock := Clock{Remaining: remaining, Increment: time.Second, MovesToGo: toGo, Overhead: 10 * time.Millisecond}
				found := plod(t.Context(), t, Limits{Clock: &clock})
				assert.Less(t, found.Elapsed, remaining-clock.Overhead, clock)
				assert.Positive(t, found.Depth, clock)
			}
		}
	})
}

func TestACancelledSearchEndsAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		found := plod(ctx, t, Limits{})
		assert.LessOrEqual(t, found.Elapsed, 50*time.Millisecond+lateness)
		assert.NotEqual(t, board.NoMove, found.Move)
	})
}

func TestTheClockWaitsWhileWePonder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hit := make(chan struct{})
		time.AfterFunc(70*time.Millisecond, func() { close(hit) })
		found := plod(t.Context(), t, Limits{MoveTime: 30 * time.Millisecond, Ponder: hit})
		assert.InDelta(t, 100*time.Millisecond+lateness, found.Elapsed, float64(lateness))
	})
}

func TestALimitOnNodesIsExact(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, nodes := range []uint64{1, pollEvery - 1, pollEvery, 1000} {
			assert.Equal(t, nodes, plod(t.Context(), t, Limits{Nodes: nodes}).Nodes)
		}
	})
}
