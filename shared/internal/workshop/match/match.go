// Package match plays engines against each other, to find out what an idea is
// worth: node counts show effort, but only games show strength.
package match

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/internal/chess/pgn"
	"github.com/plybyply/plybyply/shared/internal/workshop/match/results"
)

// ErrInterrupted is the error of a match that was cut short by its context.
var ErrInterrupted = errors.New("interrupted; every finished game is counted and kept")

// Interruptible returns a context that Ctrl-C cancels, as does a closed terminal
// or a polite kill, so that we live to end our engines.
func Interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it must stay ignored.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

// Play plays a match between two players from [Settings.Enter], and shows the score
// on progress. It saves each game as it ends. Even with an error, it returns the games so far.
func (s *Settings) Play(ctx context.Context, a, b Player, progress io.Writer) (results.Match, error) {
	t := tally{Match: s.record(a, b), halves: map[int]int{}}
	live := newScoreboard(progress, t.Match, s.quiet)
	defer live.close()

	playing, stop := context.WithCancel(ctx)
	defer stop()
	var err error
	for game := range s.playAll(playing, &a, &b) {
		if t.Finished || err != nil {
			continue // Wait for the boards to be cleared.
		}
		t.add(game)
		live.show(t.Match, game)
		if err = s.save(t.Match, game); t.Finished || err != nil {
			stop()
		}
	}
	if err == nil && !t.Finished {
		err = ErrInterrupted
	}
	return t.Match, err
}

// playAll plays the games at several boards. It closes the channel when every engine has ended.
func (s *Settings) playAll(ctx context.Context, a, b *Player) <-chan outcome {
	finished := make(chan outcome, s.concurrency)
	var boards sync.WaitGroup
	var begun atomic.Int64
	for range min(s.concurrency, s.games) {
		boards.Go(func() {
			seats := [2]*seat{{Player: a}, {Player: b}}
			defer seats[0].vacate()
			defer seats[1].vacate()
			for n := int(begun.Add(1)) - 1; n < s.games; n = int(begun.Add(1)) - 1 {
				game, err := s.playGame(ctx, n, seats[n%2], seats[1-n%2])
				if err != nil {
					return
				}
				finished <- game
			}
		})
	}
	go func() {
		boards.Wait()
		close(finished)
	}()
	return finished
}

// record returns the record of a match that is about to begin.
func (s *Settings) record(a, b Player) results.Match {
	m := results.Match{
		A: a.Player, B: b.Player,
		Limits: s.limits, MarginMS: s.margin.Milliseconds(), Concurrency: s.concurrency, Adjudication: s.adjudication,
		Openings: results.Openings{Name: s.book.Name, Count: s.book.Count, Plies: s.plies}, Seed: s.seed,
		Machine: results.ThisMachine(), Date: time.Now().UTC().Truncate(time.Second),
		Planned: s.games, Endings: map[string]int{},
	}
	m.A.Forfeits, m.B.Forfeits = map[results.Forfeit]int{}, map[results.Forfeit]int{}
	if s.sprt != nil {
		m.SPRT = new(s.sprt.After(m.Pairs))
	}
	return m
}

// A tally is a match in progress.
type tally struct {
	results.Match
	halves map[int]int // A's half points, in each pair of which only one game has ended
}

// sideOfA returns the colour that A plays in a game.
func (o outcome) sideOfA() board.Color { return board.Color(o.number % 2) }

func (t *tally) add(game outcome) {
	halves := 0
	switch game.Result {
	case pgn.Win(game.sideOfA()):
		t.Wins, halves = t.Wins+1, 2
	case pgn.Drawn:
		t.Draws, halves = t.Draws+1, 1
	default:
		t.Losses++
	}
	if other, ok := t.halves[game.number/2]; ok {
		delete(t.halves, game.number/2)
		t.Pairs[halves+other]++
	} else {
		t.halves[game.number/2] = halves
	}

	t.Endings[game.ending]++
	if game.forfeit != "" {
		culprit := &t.B
		if game.culprit == game.sideOfA() {
			culprit = &t.A
		}
		culprit.Forfeits[game.forfeit]++
	}
	if t.SPRT != nil {
		t.SPRT = new(t.SPRT.After(t.Pairs))
	}
	t.Seconds = int(time.Since(t.Date).Seconds())
	t.Finished = t.Games() == t.Planned || t.SPRT != nil && t.SPRT.Accepted != ""
}
