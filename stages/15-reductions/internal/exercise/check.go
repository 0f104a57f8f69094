// Package exercise checks an answer to the exercise of stage 15.
package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	mine "github.com/plybyply/plybyply/stages/15-reductions/reductions"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "follows a check one ply further", Func: "Extension", Run: extendsChecks},
	{Name: "reduces only late quiet moves", Func: "Reduction", Run: reducesQuietMoves},
	{Name: "glances at them, and looks again when surprised", Func: "Searcher.try", Run: glances},
}

func extendsChecks() {
	const check judge.Position = "3R2k1/5pp1/7p/8/8/8/5PPP/6K1 b - - 1 1"
	for _, c := range []struct {
		at               judge.Position
		depth, ply, want int
		why              string
	}{
		{check, 2, 3, 1, "a check is cheap to follow"},
		{check, 0, 3, 1, "a check at the horizon needs it most"},
		{judge.Start, 2, 3, 0, "nobody is in check"},
		{check, 2, 0, 0, "the root must be searched to the depth that was asked for"},
		{check, 30, engine.MaxPly - 40, 0, "checks can go on for ever, and a line must end before engine.MaxPly"},
	} {
		if got := mine.Extension(c.at.Board(), c.depth, c.ply); got != c.want {
			c.at.Failf("At ply %d, with depth %d left, you extend this by %d. It should be %d: %s.", c.ply, c.depth, got, c.want, c.why)
		}
	}
}

func reducesQuietMoves() {
	const p, depth, late = judge.Position("4k3/1P6/8/7p/8/8/8/R3K2R w - - 0 1"), 10, 20
	for _, c := range []struct {
		move    string
		tried   int
		reduced bool
		why     string
	}{
		{"h1h5", late, false, "a capture can change everything"},
		{"a1a8", late, false, "it gives check"},
		{"b7b8n", late, false, "a promotion can change everything"},
		{"a1a2", 0, false, "the first move is the likeliest of all"},
		{"a1a2", late, true, "it is quiet and late, and deserves only a glance"},
	} {
		b := p.Board()
		b.Play(p.Move(c.move))
		if got := mine.Reduction(b, depth, c.tried, true); (got > 0) != c.reduced {
			p.Failf("As move number %d, you reduce %v by %s, but %s.", c.tried+1, p.Move(c.move), judge.Plies(got), c.why)
		}
	}
}

func glances() {
	for _, p := range judge.Middlegames {
		const depth = 6
		s, reduced := p.Search(mine.Stage, depth), false
		for node := range s.All() {
			for i, child := range node.Children {
				if child.Move != board.NoMove && node.Depth > 0 && child.Depth < node.Depth-1 {
					reduced = true
					auditGlance(p, child, node.Children[i+1:])
				}
			}
		}
		if !reduced {
			p.Failf("At depth %d you searched %v nodes, and gave every move its full depth: nothing was reduced.", depth, s.Nodes)
		}
	}
}

// auditGlance looks at a reduced search, and at the searches that came after it.
func auditGlance(root judge.Position, glance *judge.Node, later []*judge.Node) {
	line := glance.Line()
	if slices.Contains(line, board.NoMove) {
		return // A line with a pass in it is hard to show, and there are plenty without.
	}
	score, alpha := -glance.Score, -glance.Beta
	switch again := len(later) > 0 && later[0].Move == glance.Move; {
	case glance.Beta != glance.Alpha+1:
		root.Failf("At the end of the line %v you reduced the depth but kept a wide window. A glance is a scout: give it (-alpha-1, -alpha).", line)
	case score > alpha && (!again || later[0].Depth == glance.Depth):
		root.Failf("At the end of the line %v a glance gave %v, which beats alpha, %v, and you believed it. A surprise must be searched again at full depth.", line, judge.Score(score), judge.Score(alpha))
	case score <= alpha && again:
		root.Failf("At the end of the line %v a glance gave %v, which does not beat alpha, %v. You searched the move again all the same, so nothing was saved.", line, judge.Score(score), judge.Score(alpha))
	}
}
