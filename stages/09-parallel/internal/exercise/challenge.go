package exercise

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

type (
	refuter = func(context.Context, board.Board) bool
	asker   func(board.Board, int, refuter) board.Move
)

// Challenge returns the steps that judge a learner's AnyMove.
func Challenge(ask asker) []judge.Step {
	return []judge.Step{
		{Name: "finds the one move that refutes, or that none does", Func: "AnyMove", Run: ask.findsOne},
		{Name: "asks on so many goroutines at once, and cancels the rest", Func: "AnyMove", Run: ask.cancels},
		{Name: "copes when several say yes at once", Func: "AnyMove", Run: ask.manySayYes},
	}
}

// about asks of p, and requires the board back as it was.
func (ask asker) about(p judge.Position, threads int, refutes refuter) board.Move {
	b := p.SharedSpy()
	move := ask(b, threads, refutes)
	if judge.Of(b) != p {
		p.Failf("You left the board changed.")
	}
	return move
}

func (ask asker) findsOne() {
	const p = judge.Start
	moves := p.Board().Moves()
	for _, threads := range []int{1, 4, 30} {
		for _, want := range []board.Move{moves[0], moves[7], moves[len(moves)-1], board.NoMove} {
			var calls atomic.Int32
			got := ask.about(p, threads, func(ctx context.Context, b board.Board) bool {
				calls.Add(1)
				if b.LastMove() == board.NoMove {
					p.Failf("You called refutes without playing a move.")
				}
				return ctx.Err() == nil && b.LastMove() == want
			})
			switch {
			case got != want && want == board.NoMove:
				p.Failf("No move refutes, yet on %d threads you return %s.", threads, got.String())
			case got != want:
				p.Failf("Only %v refutes, yet on %d threads you return %s.", want, threads, got.String())
			case want == board.NoMove && int(calls.Load()) != len(moves):
				p.Failf("None of the %d moves refutes, and on %d threads you called refutes %d times. Each move needs one call.", len(moves), threads, calls.Load())
			}
		}
	}
}

// A meeting holds calls of refutes back until there are so many at once.
type meeting struct {
	at     judge.Position
	size   int
	full   chan struct{}
	lock   sync.Mutex
	boards map[board.Board]bool
}

func newMeeting(at judge.Position, size int) *meeting {
	return &meeting{at: at, size: size, full: make(chan struct{}), boards: map[board.Board]bool{}}
}

// join waits for the others, and returns the caller's place from 1, or 0 for a latecomer.
func (m *meeting) join(b board.Board) int {
	m.lock.Lock()
	place := len(m.boards) + 1
	if place > m.size {
		m.lock.Unlock()
		return 0
	}
	if m.boards[b] {
		m.at.Failf("Two of your calls at once have the same board. Give each goroutine its own b.Clone().")
	}
	if m.boards[b] = true; place == m.size {
		close(m.full)
	}
	m.lock.Unlock()
	select {
	case <-m.full:
	case <-time.After(patience):
		m.at.Failf("Given %d threads, you never had that many calls of refutes under way at once.", m.size)
	}
	return place
}

func (ask asker) cancels() {
	const p, threads = judge.MostMoves, 3
	var running, late atomic.Int32
	m := newMeeting(p, threads)
	ask.about(p, threads, func(ctx context.Context, b board.Board) bool {
		if running.Add(1) > threads {
			p.Failf("Given %d threads, you had more calls than that under way at once.", threads)
		}
		defer running.Add(-1)
		place := m.join(b)
		if place == 1 {
			time.Sleep(20 * time.Millisecond) // Any call too many has time to show itself.
			return true
		}
		select {
		case <-ctx.Done():
		case <-time.After(patience):
			p.Failf("One call said yes, and the context that you gave the others was not cancelled.")
		}
		if place == 0 {
			late.Add(1)
		} else {
			time.Sleep(50 * time.Millisecond)
		}
		return false
	})
	if running.Load() > 0 {
		p.Failf("You returned while a call of refutes was still under way. Wait for them all.")
	}
	if late.Load() > 100 { // A select may well let a few through.
		p.Failf("After one call had said yes, you handed out %d more moves.", late.Load())
	}
}

func (ask asker) manySayYes() {
	const p, threads = judge.Start, 4
	m := newMeeting(p, threads)
	if ask.about(p, threads, func(_ context.Context, b board.Board) bool { return m.join(b) > 0 }) == board.NoMove {
		p.Failf("%d calls said yes at once, and you return no move.", threads)
	}
}
