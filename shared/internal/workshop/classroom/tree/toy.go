package tree

import (
	"strconv"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/walk"
)

// Toy returns the tree of a walk through a small game.
func Toy(name string, steps []walk.Node) Tree {
	t := Tree{Name: name, Sides: [2]string{"Max", "Min"}}
	if steps[0].Position != "" {
		t.Sides = [2]string{"X", "O"}
	}
	place := map[int]int{-1: -1} // where each step is in t.Nodes
	for i, step := range steps {
		parent := place[step.Parent]
		if step.Pruned {
			t.Nodes[parent].Skipped = append(t.Nodes[parent].Skipped, step.Move)
			continue
		}
		place[i] = len(t.Nodes)
		t.Nodes = append(t.Nodes, toyNode(step, parent))
	}
	t.Nodes[0].Label = "start"
	t.Counted = uint64(len(t.Nodes))
	t.Summary = "finds " + strconv.Itoa(steps[0].Score) + " for " + t.Sides[0]
	t.wordScores(strconv.Itoa)
	return t
}

// toyNode turns a step, which is from Max's side, to the side of the mover.
func toyNode(step walk.Node, parent int) Node {
	n := Node{Parent: parent, Label: step.Move, Cells: step.Position, Alpha: bound(step.Alpha), Beta: bound(step.Beta), Score: step.Score}
	if !step.Max {
		n.Side, n.Alpha, n.Beta, n.Score = 1, -n.Beta, -n.Alpha, -n.Score
	}
	switch {
	case step.Leaf:
		n.Exit = engine.Leaf.String()
	case step.Cutoff:
		n.Exit = engine.Cutoff.String()
	default:
		n.Exit = engine.Searched.String()
	}
	return n
}

func bound(score int) int {
	if max(score, -score) == walk.Infinity {
		return score / walk.Infinity * engine.Infinity
	}
	return score
}
