package judge

import (
	"cmp"
	"context"
	"log"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// maxNodes is several times what any search of a check needs.
const maxNodes = 1_000_000

// A Player is a stage's engine, on a quick board, under watch.
type Player struct {
	// OnPlay, unless nil, is called before each move that the search plays. It is
	// not called for a stage that has a board of its own.
	OnPlay func(board.Board)

	engine *engine.Engine
	rules  rules
}

// NewPlayer starts a stage.
func NewPlayer(stage *engine.Stage, options engine.Options) *Player {
	p, watched := new(Player), *stage
	if stage.NewBoard == nil {
		watched.NewBoard = func(start board.Position) board.Board {
			return &spy{Board: Position(start.FEN()).Board(), rules: &p.rules}
		}
	}
	watched.New = func(o engine.Options) engine.Searcher { return tidy{stage.New(o)} }
	options.HashMB, options.NoBook = 1, true

	var err error
	if p.engine, err = engine.New(&watched, options); err != nil {
		log.Panic(err)
	}
	return p
}

// tidy is a searcher that must leave the board as it found it.
type tidy struct{ engine.Searcher }

func (t tidy) Search(m *engine.Meter, b board.Board, depth int) int {
	before := Of(b)
	score := t.Searcher.Search(m, b, depth)
	if Of(b) != before {
		before.Failf("Your search left the board changed. %s", undoAdvice)
	}
	return score
}

// A Search is what a stage did in one position.
type Search struct {
	engine.Result
	At    Position
	Tree  []*Node // one for each iteration
	Plays uint64  // how many moves it played, if the board was ours to watch
}

// Think searches a position within limits.
func (p *Player) Think(at Position, limits engine.Limits) Search {
	p.rules = rules{root: at, onPlay: p.OnPlay}
	p.engine.Trace = new(engine.Trace)
	bounded := limits
	bounded.Nodes = cmp.Or(limits.Nodes, maxNodes)

	result := p.engine.Think(context.Background(), board.Game{Start: at.Parse()}, bounded)
	switch {
	case result.Nodes == 0:
		at.Failf("Your search never told the meter of a node. Begin each with Enter or EnterWindow: " +
			"that is how nodes are counted, and how a search is stopped when its time is up.")
	case result.Stopped && limits.Nodes == 0:
		at.Failf("Asked for depth %d, your search was still going after %v nodes, far more than it needs. "+
			"Does every call have less depth than its caller, and does the window narrow as it should?", limits.Depth, result.Nodes)
	}
	return Search{Result: result, At: at, Tree: grow(p.engine.Trace), Plays: p.rules.plays.Load()}
}

// Search has a fresh engine of a stage search p to depth.
func (p Position) Search(stage *engine.Stage, depth int) Search {
	return NewPlayer(stage, engine.Options{}).Think(p, engine.Limits{Depth: depth})
}

// Nodes returns what a stage needs, in all, to search the Middlegames to depth.
func Nodes(stage *engine.Stage, depth int) (nodes uint64) {
	for _, p := range Middlegames {
		nodes += p.Search(stage, depth).Nodes
	}
	return nodes
}

// Agrees requires s to have the score that a model stage finds at that depth, and
// a move that earns it. The advice is for when the tree suggests nothing better.
func (s Search) Agrees(model *engine.Stage, advice string) {
	want := s.At.Search(model, s.Depth)
	if s.Score != want.Score {
		s.At.Failf("At depth %d you score this %v, but it is worth %v, with %v. %s",
			s.Depth, Score(s.Score), Score(want.Score), want.Move, cmp.Or(s.Diagnose(want.Score), advice))
	}
	if s.Move == want.Move {
		return
	}
	only := NewPlayer(model, engine.Options{}).Think(s.At, engine.Limits{Depth: s.Depth, Moves: []board.Move{s.Move}})
	if only.Score == want.Score {
		return
	}
	advice = "Report a move with Best only if it beats all before it: a pruned move that seems to tie may be far worse."
	if len(s.Line) == 1 && s.Move == slices.Min(s.At.Board().Moves()) {
		advice = "That is what the engine plays when it is told of no move: report each best move so far with Best."
	}
	s.At.Failf("At depth %d your score of %v is right, and %v earns it. But you play %v, which is worth %v. %s",
		s.Depth, Score(s.Score), want.Move, s.Move, Score(only.Score), advice)
}

// A Func is a searcher made of one function.
type Func func(m *engine.Meter, b board.Board, depth int) int

// Search calls f.
func (f Func) Search(m *engine.Meter, b board.Board, depth int) int { return f(m, b, depth) }

// With returns a copy of a stage that has another searcher.
func With(stage *engine.Stage, searcher func() engine.Searcher) *engine.Stage {
	altered := *stage
	altered.New = func(engine.Options) engine.Searcher { return searcher() }
	return &altered
}
