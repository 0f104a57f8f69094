// Package exercise checks an answer to the exercise of stage 07.
package exercise

import (
	"cmp"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	mine "github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	ours "github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "leaves a quiet position as it stands", Func: "Quiescer.Quiesce", Run: func() {
		settles("There is nothing to capture here, so the evaluation is the answer: start from it.", judge.Start)
	}},
	{Name: "takes what hangs", Func: "Quiescer.Quiesce", Run: func() {
		settles("A queen hangs: try the forcing moves before you trust the evaluation.", judge.FreeQueen, judge.FreeQueen.Mirror())
	}},
	{Name: "stands pat when every capture loses", Func: "Quiescer.Quiesce", Run: func() {
		settles("The only capture loses the queen, and nobody has to make it: the evaluation is a score that you can always have.",
			"6k1/5pp1/4p3/3p4/8/8/6PP/3Q2K1 w - - 0 1")
	}},
	{Name: "does not stand pat in check", Func: "Quiescer.Quiesce", Run: func() {
		settles("A side in check cannot stand pat: it must move, and here that costs the queen.",
			"q3k3/2N4p/8/8/8/8/7P/4K3 b - - 0 1", "q3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1")
		settles("Keep the call to minimax.Outcome, and start best at -engine.Infinity.", judge.MateInOne)
	}},
	{Name: "stops at LastDepth", Func: "Quiescer.Quiesce", Run: stopsInTheEnd},
	{Name: "gives the search true scores", Func: "Quiescer.Quiesce", Run: quiescesInSearch},
	{Name: "prunes as it goes", Func: "Quiescer.Quiesce", Run: prunesPastHorizon},
}

// atHorizon returns the learner's quiescence search and ours, each as a stage that
// does nothing else and begins at depth.
func atHorizon(depth int) (learner, model *engine.Stage) {
	stage := func(search judge.Func) *engine.Stage {
		return judge.With(mine.Stage, func() engine.Searcher { return search })
	}
	learner = stage(func(m *engine.Meter, b board.Board, _ int) int {
		q := mine.NewQuiescer(piecesquare.Evaluate)
		q.Meter = m
		return q.Quiesce(b, depth, 0, -engine.Infinity, engine.Infinity)
	})
	model = stage(func(m *engine.Meter, b board.Board, _ int) int {
		q := ours.NewQuiescer(piecesquare.Evaluate)
		q.Meter = m
		return q.Quiesce(b, depth, 0, -engine.Infinity, engine.Infinity)
	})
	return learner, model
}

func settles(advice string, positions ...judge.Position) {
	learner, model := atHorizon(0)
	for _, p := range positions {
		got, want := p.Search(learner, 1), p.Search(model, 1)
		if got.Score != want.Score {
			p.Failf("As it stands this evaluates to %d, and once the fighting is over it is worth %v. Your Quiesce returns %v. %s",
				piecesquare.Evaluate(p.Board()), judge.Score(want.Score), judge.Score(got.Score), cmp.Or(got.Diagnose(want.Score), advice))
		}
	}
}

func stopsInTheEnd() {
	const advice = "At LastDepth the answer is the evaluation, even in check: checks and evasions could go on for ever."
	learner, _ := atHorizon(mine.LastDepth)
	for _, p := range []judge.Position{judge.FreeQueen, "q3k3/2N4p/8/8/8/8/7P/4K3 b - - 0 1"} {
		player := judge.NewPlayer(learner, engine.Options{})
		player.OnPlay = func(board.Board) { p.Failf("You went on playing moves with no depth left to do it in. %s", advice) }
		if got, want := player.Think(p, engine.Limits{Depth: 1}).Score, piecesquare.Evaluate(p.Board()); got != want {
			p.Failf("This evaluates to %d, and you return %v. %s", want, judge.Score(got), advice)
		}
	}
}

func quiescesInSearch() {
	for depth := 1; depth <= 2; depth++ {
		for _, p := range append([]judge.Position{judge.GuardedPawn, judge.ManyCaptures}, judge.Middlegames...) {
			p.Search(mine.Stage, depth).Agrees(ours.Stage,
				"Each call of Quiesce has one less depth and one more ply, and the best of standing pat and the moves is the result.")
		}
	}
}

func prunesPastHorizon() {
	const p = judge.ManyCaptures
	s := p.Search(mine.Stage, 1)
	for node := range s.All() {
		if node.Depth > 0 || len(node.Children) == 0 {
			continue
		}
		at := p.After(node.Line()...)
		switch standing, first := piecesquare.Evaluate(at.Board()), node.Children[0]; {
		case at.Board().InCheck():
		case standing >= node.Beta:
			at.Failf("Standing pat here scores %d, which reaches beta, %v, yet you went on to try %v. Standing pat can be a cutoff like any move.",
				standing, judge.Score(node.Beta), first.Move)
		case standing > -first.Beta:
			at.Failf("Standing pat here scores %d, yet you searched %v as if you were sure of only %v. Let the stand-pat score raise alpha, as a move's would.",
				standing, first.Move, judge.Score(-first.Beta))
		}
	}
	if want := p.Search(ours.Stage, 1).Nodes; 4*s.Nodes > 5*want {
		p.Failf("At depth 1 you need %v nodes, where %v are enough. Does a good capture raise alpha, and one that reaches beta end the loop?", s.Nodes, want)
	}
}
