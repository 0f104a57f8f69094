package judge

import (
	"iter"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A Node is one visit to a position, as the search told its meter of it.
type Node struct {
	engine.Node
	Above    *Node // nil at a root
	Children []*Node
}

// grow turns a trace into trees. It goes by the plies alone, as a learner's search
// may leave a node without saying so.
func grow(trace *engine.Trace) (roots []*Node) {
	var open []*Node
	for _, visit := range trace.Nodes {
		node := &Node{Node: visit}
		if open = open[:min(visit.Ply, len(open))]; len(open) == 0 {
			roots = append(roots, node)
		} else {
			node.Above = open[len(open)-1]
			node.Above.Children = append(node.Above.Children, node)
		}
		open = append(open, node)
	}
	return roots
}

// Line returns the moves from the root to n.
func (n *Node) Line() (line []board.Move) {
	for ; n.Above != nil; n = n.Above {
		line = append(line, n.Move)
	}
	slices.Reverse(line)
	return line
}

// All yields every node of the search, in the order in which they were entered.
func (s Search) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walk(s.Tree, yield) }
}

func walk(nodes []*Node, yield func(*Node) bool) bool {
	for _, node := range nodes {
		if !yield(node) || !walk(node.Children, yield) {
			return false
		}
	}
	return true
}

// Diagnose looks in the tree for the marks of a classic mistake, which would
// explain why the score is not the one wanted.
func (s Search) Diagnose(want int) string {
	if len(s.Tree) > 0 && len(s.Tree[0].Children) == 0 && s.Tree[0].Depth > 0 {
		return "Your search entered no position below the root: it does not look ahead yet."
	}
	for node := range s.All() {
		switch {
		case node.Alpha >= node.Beta:
			return "One of your nodes was given a window with alpha not below beta. " +
				"The bounds must change places as well as signs on the way down: (-beta, -alpha)."
		case node.Above != nil && node.Alpha > -node.Above.Beta && node.Alpha+1 != node.Beta:
			return "One of your nodes was promised an alpha that it had not earned. " +
				"Our ceiling is the opponent's floor: the window on the way down is (-beta, -alpha)."
		case node.keepsSign():
			return "One of your nodes took its opponent's score for its own. " +
				"A score that comes up from below is the other side's, so negate it."
		}
	}
	if engine.IsMate(s.Score) && engine.IsMate(want) && s.Score*want > 0 && max(s.Score, -s.Score) <= engine.Mate {
		return "You see the mate, but at the wrong distance. Does ply grow by one with every move?"
	}
	return ""
}

// keepsSign reports whether n's score is the highest of its children's as they
// stand, where negating them would have given another.
func (n *Node) keepsSign() bool {
	asTheyStand, negated := -engine.Infinity, -engine.Infinity
	for _, child := range n.Children {
		asTheyStand, negated = max(asTheyStand, child.Score), max(negated, -child.Score)
	}
	bound := n.Score == n.Alpha || n.Score == n.Beta // as a fail-hard search returns
	return n.Exit != engine.Unfinished && n.Score == asTheyStand && n.Score != negated && !bound
}
