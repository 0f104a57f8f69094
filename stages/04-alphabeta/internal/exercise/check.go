// Package exercise checks an answer to the exercise of stage 04.
package exercise

import (
	"cmp"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/02-material/material"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	mine "github.com/plybyply/plybyply/stages/04-alphabeta/alphabeta"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "finds minimax's score and move", Func: "Searcher.search", Run: agreesWithMinimax},
	{Name: "prunes", Func: "Searcher.search", Run: prunes},
	{Name: "prunes all that it can, and no more", Func: "Searcher.search", Run: prunesExactly},
}

func agreesWithMinimax() {
	for depth := 1; depth <= 3; depth++ {
		for _, p := range []judge.Position{
			judge.FreeQueen, judge.GuardedPawn.Mirror(), judge.MateInOne,
			"4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1", "k7/8/2K5/8/8/8/8/7R w - - 0 1",
		} {
			p.Search(mine.Stage, depth).Agrees(minimax.Stage,
				"Pruning must never change the score. Leave the loop only when a score reaches beta, and return that score, or beta.")
		}
	}
}

func prunes() {
	const p, depth = judge.Start, 3
	s := p.Search(mine.Stage, depth)
	if s.Nodes < p.Search(minimax.Stage, depth).Nodes {
		return
	}
	advice := "A cutoff needs a beta to reach, and a node's beta is its parent's alpha, negated: do you raise alpha, and hand the window down as (-beta, -alpha)?"
	for node := range s.All() {
		if node.Beta == 0 {
			advice = "Your windows narrow as they should. Do you leave the loop when a score reaches beta? Nearly every score is 0 here, and one equal to beta is a cutoff too."
		}
	}
	p.Failf("At depth %d you searched all %v leaves, as minimax does, so nothing was pruned. %s", depth, board.Perft(p.Board(), depth), advice)
}

func prunesExactly() {
	for _, p := range []judge.Position{"4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1", judge.Start, judge.GuardedPawn} {
		const depth = 4
		s := p.Search(mine.Stage, depth)
		if s.Nodes != s.Plays+1 || len(s.Tree) != 1 {
			p.Failf("You played %v moves but entered %v nodes. Call EnterWindow once in every node, leaves too, with its ply.", s.Plays, s.Nodes)
		}
		audit(p, p.Board(), s.Tree[0], depth, -engine.Infinity, engine.Infinity)
	}
}

// audit goes over the learner's tree with the right windows, and objects to the
// first move too many or too few. So it holds in whatever order the moves were tried.
func audit(root judge.Position, b board.Board, node *judge.Node, depth, alpha, beta int) int {
	if score, over := minimax.Outcome(b, node.Ply); over {
		return score
	}
	if depth == 0 {
		return material.Evaluate(b)
	}
	for i, child := range node.Children {
		b.Play(child.Move)
		score := -audit(root, b, child, depth-1, -beta, -alpha)
		b.Undo()

		if score >= beta && i+1 < len(node.Children) {
			root.Failf("In the line %v, the last move scores %v for %v, whom the opponent can already hold to %v elsewhere. "+
				"That refutes the move before it, yet you went on to try %v. %s",
				child.Line(), judge.Score(score), b.Turn(), judge.Score(beta), node.Children[i+1].Line(), cmp.Or(
					judge.If(node.Beta != beta, "The beta that you gave that node was looser than it could be: hand down both bounds, as (-beta, -alpha)."),
					judge.If(score == beta, "A score equal to beta is a cutoff too."),
					"Leave the loop as soon as a score reaches beta."))
		}
		if score >= beta {
			return score
		}
		alpha = max(alpha, score)
	}
	if tried, legal := len(node.Children), len(b.Moves()); tried != legal {
		judge.Of(b).Failf("You tried %d of the %d moves here, %s from the root, though none had reached beta. "+
			"One of the others might have been the best.", tried, legal, judge.Plies(node.Ply))
	}
	return alpha
}
