// Package exercise checks an answer to the exercise of stage 07.
package exercise

import (
	"cmp"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	mine "github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	ours "github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "stops at LastDepth", Func: "Quiescer.Quiesce", Run: stopsInTheEnd},
	{Name: "leaves a quiet position as it stands", Func: "Quiescer.Quiesce", Run: func() {
		settles(judge.Start, "4k3/7p/8/8/8/8/P7/R3K3 b - - 0 1")
	}},
	{Name: "takes what is there for the taking", Func: "Quiescer.Quiesce", Run: func() { settles(judge.FreeQueen) }},
	{Name: "stands pat when every capture loses", Func: "Quiescer.Quiesce", Run: func() {
		settles("6k1/5pp1/4p3/3p4/8/8/6PP/3Q2K1 w - - 0 1")
	}},
	{Name: "does not stand pat in check", Func: "Quiescer.Quiesce", Run: func() {
		settles(forked, "q3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", judge.MateInOne)
	}},
	{Name: "gives the search true scores", Func: "Quiescer.Quiesce", Run: quiescesInSearch},
	{Name: "prunes as it goes", Func: "Quiescer.Quiesce", Run: prunesPastHorizon},
}

const forked judge.Position = "q3k3/2N4p/8/8/8/8/7P/4K3 b - - 0 1"

var model = judge.Model{Stage: ours.Stage, Evaluate: piecesquare.Evaluate, Prunes: true, LastDepth: ours.LastDepth}

// atHorizon returns the learner's quiescence search and ours, each as a stage that
// does nothing else and begins at depth.
func atHorizon(depth int) (learner, course *engine.Stage) {
	stage := func(search judge.Func) *engine.Stage {
		return judge.With(mine.Stage, func() engine.Searcher { return search })
	}
	learner = stage(func(m *engine.Meter, b board.Board, _ int) int {
		q := mine.NewQuiescer(piecesquare.Evaluate)
		q.Meter = m
		return q.Quiesce(b, depth, 0, -engine.Infinity, engine.Infinity)
	})
	course = stage(func(m *engine.Meter, b board.Board, _ int) int {
		q := ours.NewQuiescer(piecesquare.Evaluate)
		q.Meter = m
		return q.Quiesce(b, depth, 0, -engine.Infinity, engine.Infinity)
	})
	return learner, course
}

func settles(positions ...judge.Position) {
	learner, course := atHorizon(0)
	for _, p := range judge.BothWays(positions...) {
		got, want := p.Search(learner, 1), p.Search(course, 1)
		if got.Score != want.Score {
			p.Failf("As it stands this evaluates to %d, and once the fighting is over it is worth %v. Your Quiesce returns %v. %s",
				piecesquare.Evaluate(p.Board()), judge.Score(want.Score), judge.Score(got.Score), cmp.Or(got.Diagnose(model), got.Unseen(), got.Parting(want)))
		}
	}
}

func stopsInTheEnd() {
	const rule = "At LastDepth the answer is the evaluation, even in check: checks and evasions could go on for ever."
	learner, _ := atHorizon(mine.LastDepth)
	for _, p := range []judge.Position{judge.FreeQueen, forked} {
		player := judge.NewPlayer(learner, engine.Options{})
		player.OnPlay = func(board.Board) { p.Failf("Called with depth LastDepth, you went on playing moves. %s", rule) }
		if got, want := player.Think(p, engine.Limits{Depth: 1}).Score, piecesquare.Evaluate(p.Board()); got != want {
			p.Failf("This evaluates to %d, and at LastDepth you return %v. %s", want, judge.Score(got), rule)
		}
	}
}

var fights = slices.Concat(judge.Sparse, []judge.Position{judge.GuardedPawn, judge.ManyCaptures}, judge.Middlegames)

func quiescesInSearch() {
	for depth := 1; depth <= 2; depth++ {
		for _, p := range fights {
			p.Search(mine.Stage, depth).Agrees(model)
		}
	}
}

func prunesPastHorizon() {
	for _, p := range fights {
		s, want := p.Search(mine.Stage, 2), p.Search(ours.Stage, 2)
		s.Audit(model)
		if parting := s.Parting(want); parting != "" && s.Nodes != want.Nodes {
			s.Failf("At depth 2 you enter %v nodes, and the moves of forcing(b, depth) lead to %v. %s", s.Nodes, want.Nodes, parting)
		}
	}
}
