// Package exercise checks an answer to the exercise of stage 09.
package exercise

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	mine "github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "finds stage 08's score on one thread", Func: "Searcher.share", Run: func() { sharesSoundly(1) }},
	{Name: "prunes with the best score so far", Func: "Searcher.share", Run: sharesBound},
	{Name: "searches two moves at once, on two boards", Func: "Searcher.share", Run: overlaps},
	{Name: "keeps the better move when two finish out of turn", Func: "Searcher.share", Run: looksAgain},
	{Name: "copes when the workers keep beating each other's scores", Func: "Searcher.share", Run: jostles},
	{Name: "finds the same score on four threads", Func: "Searcher.share", Run: func() { sharesSoundly(4) }},
	{Name: "stops cleanly when its time is up", Func: "Searcher.share", Run: stopsCleanly},
}

// patience is how long one goroutine waits for another. Only a wrong answer uses it up.
const patience = 5 * time.Second

var model = judge.Model{Stage: transposition.Stage, Evaluate: piecesquare.Evaluate, Prunes: true, LastDepth: quiescence.LastDepth}

// Few and small, since the race detector makes a search ten times slower.
var positions = []judge.Position{judge.Sparse[0], judge.Sparse[3], judge.Sparse[4], judge.Sparse[11], judge.Start}

func sharesSoundly(threads int) {
	for _, p := range positions {
		s := judge.NewPlayer(mine.Stage, engine.Options{Threads: threads}).Think(p, engine.Limits{Depth: 3})
		if threads == 1 {
			s.CountsPlies()
		}
		s.Agrees(model)
	}
}

func sharesBound() {
	for _, p := range positions {
		s := p.Search(mine.Stage, 3)
		s.Audit(model)
		if best, first := p.Search(mine.Stage, 2).Move, s.Tree[2].Children[0].Move; first != best {
			s.Failf("At depth 2 you found %v best, yet depth 3 begins with %v. The entry that share returns goes into the table, so it needs the best Move as well as its Score.", best, first)
		}
	}
}

// goroutine returns what the runtime calls the goroutine that it is on.
func goroutine() string {
	var header [32]byte
	return strings.Fields(string(header[:runtime.Stack(header[:], false)]))[1]
}

// overlaps holds the pool's first move back until another goroutine plays one, so
// it needs neither a second core nor luck.
func overlaps() {
	const p = judge.Start
	var (
		lock         sync.Mutex
		caller, met  = goroutine(), make(chan struct{})
		meet         = sync.OnceFunc(func() { close(met) })
		waitingBoard board.Board
	)
	player := judge.NewPlayer(mine.Stage, engine.Options{Threads: 2})
	player.OnPlay = func(b board.Board) {
		lock.Lock()
		defer lock.Unlock()
		select {
		case <-met:
			return
		default:
		}
		switch {
		case waitingBoard == b:
			p.Failf("Two of your goroutines play on the same board, so each sees the other's moves. Give each its own b.Clone(), made before it starts.")
		case waitingBoard != nil:
			meet()
		case goroutine() != caller:
			waitingBoard = b
			lock.Unlock()
			select {
			case <-met:
			case <-time.After(patience):
				p.Failf("While one of your goroutines was busy with a move, no other began one. " +
					"Start them all before you wait for any, and do not hold the lock while you search.")
			}
			lock.Lock()
		}
	}
	player.Think(p, engine.Limits{Depth: 2})
	lock.Lock()
	defer lock.Unlock()
	if waitingBoard == nil {
		p.Failf("Given two threads, you searched all 20 moves on the goroutine that called you. Start a goroutine for each of s.workers.")
	}
}

// looksAgain has a good move finish after a better one, though it began before it.
// An evaluation that knows only where White's king stands decides which is which.
func looksAgain() {
	const p judge.Position = "7k/7p/8/8/8/8/P7/K7 w - - 0 1"
	good, better := p.Move("a1b1"), p.Move("a1b2")
	goodBegun, betterDone := make(chan struct{}), make(chan struct{})
	begin, finish := sync.OnceFunc(func() { close(goodBegun) }), sync.OnceFunc(func() { close(betterDone) })
	wait := func(event <-chan struct{}) {
		select {
		case <-event:
		case <-time.After(patience / 5): // One goroutine may have both moves, and that is no mistake.
			begin()
			finish()
		}
	}
	evaluate := func(b board.Board) int {
		if b.Turn() == board.Black { // Depth 1 puts a pawn's move first, and leaves the king's to the pool.
			return -int(b.PieceAt(p.Move("a2a3").To()))
		}
		switch {
		case b.PieceAt(good.To()) != board.NoPiece:
			begin()
			wait(betterDone)
			return 100
		case b.PieceAt(better.To()) != board.NoPiece:
			wait(goodBegun)
			time.AfterFunc(50*time.Millisecond, finish)
			return 200
		}
		return 0
	}
	stage := judge.With(mine.Stage, func() engine.Searcher {
		return mine.New(evaluate, transposition.Key, transposition.NewTable(1), 2)
	})
	if got := p.Search(stage, 2); got.Move != better {
		p.Failf("We made %v worth 100 and %v worth 200, and had the first take longer. You chose %v, with %d. "+
			"The bound that a goroutine read before its search may be stale after it: compare with best.Score again, under the lock.", good, better, got.Move, got.Score)
	}
}

// jostles has every move beat those before it, so that the workers keep writing what
// they share. They take turns by sleeping, which the race detector does not take for
// a lock, so it sees a missing one on any number of cores.
func jostles() {
	const p judge.Position = "7k/5K1p/7P/8/p7/8/2PPPPP1/8 w - - 0 1"
	began := time.Now()
	evaluate := func(b board.Board) int {
		if b.Turn() == board.Black {
			return 0
		}
		time.Sleep(2 * time.Millisecond)
		return min(int(time.Since(began)/time.Millisecond), 20_000)
	}
	p.Search(judge.With(mine.Stage, func() engine.Searcher {
		return mine.New(evaluate, transposition.Key, transposition.NewTable(1), 4)
	}), 2)
}

// stopsCleanly stops searches at their last node, and with many moves still to hand out.
func stopsCleanly() {
	const p, depth = judge.Start, 3
	whole := p.Search(mine.Stage, depth).Nodes
	if s := judge.NewPlayer(mine.Stage, engine.Options{}).Think(p, engine.Limits{Depth: depth, Nodes: whole - 1}); s.Depth == depth {
		p.Failf("Stopped before its last node, your search still claimed to have finished depth %d. "+
			"When the pool was cut short, best is not the best of all: call s.Checkpoint() after waiting for it.", depth)
	}
	showsItsBest()
	for _, threads := range []int{1, 4} {
		for _, nodes := range []uint64{whole / 20, whole / 2} {
			judge.NewPlayer(mine.Stage, engine.Options{Threads: threads}).Think(p, engine.Limits{Depth: 2 * depth, Nodes: nodes})
		}
	}
}

// showsItsBest stops a search on one thread again and again. That is stage 08 node for node,
// so it must have the same to show. An evaluation by dice makes the best move keep changing.
func showsItsBest() {
	dice := func(b board.Board) int { return int(transposition.Key(b)%200) + 1 }
	pool := judge.With(mine.Stage, func() engine.Searcher { return mine.New(dice, transposition.Key, transposition.NewTable(1), 1) })
	alone := judge.With(transposition.Stage, func() engine.Searcher { return transposition.New(dice, transposition.Key, transposition.NewTable(1)) })
	for _, p := range judge.Sparse {
		if got, want := p.Search(pool, 3).Line, p.Search(alone, 3).Line; !slices.Equal(got, want) {
			p.Failf("With an evaluation of ours, on one thread, you expect the line %v, and stage 08 expects %v. A line is made of what each node gives s.BestFrom, at its own ply.", got, want)
		}
	}
	p := judge.Sparse[2]
	all := p.Search(alone, 3).Nodes
	for limits := (engine.Limits{Depth: 3, Nodes: 1}); limits.Nodes < all; limits.Nodes += all/40 + 1 {
		got, want := judge.NewPlayer(pool, engine.Options{}).Think(p, limits), judge.NewPlayer(alone, engine.Options{}).Think(p, limits)
		if got.Move != want.Move || got.Score != want.Score {
			p.Failf("With an evaluation of ours, on one thread, and stopped after %v nodes, you play %s with %v. Stage 08 plays %v with %v. "+
				"That comes from what you last gave s.BestFrom at ply 0: give it this ply, the move and its score.",
				limits.Nodes, got.Move.String(), judge.Score(got.Score), want.Move, judge.Score(want.Score))
		}
	}
}
