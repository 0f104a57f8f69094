// Package tree turns the trace of a search into what a page needs to step through it.
package tree

import (
	"fmt"

	"github.com/plybyply/plybyply/shared/engine"
)

// A Tree is every node of a search, in the order in which they were entered.
type Tree struct {
	Name    string    `json:"name"`
	Sides   [2]string `json:"sides"`   // the player who wants a high score, and the other
	Summary string    `json:"summary"` // what the search decided
	Counted uint64    `json:"counted"` // the nodes by the search's own count
	Capped  bool      `json:"capped"`  // Was it stopped before it had finished?
	Windows bool      `json:"windows"` // Does it use alpha and beta?
	Samples bool      `json:"samples"` // Is it many single walks from the root, as in Monte Carlo search?
	Nodes   []Node    `json:"nodes"`
	// Scores words every score and bound in the tree, and the negative of each.
	Scores map[int]string `json:"scores"`
}

// A Node is one visit to a position. Its window and score are for the side to move.
type Node struct {
	Parent int    `json:"parent"` // an index into Tree.Nodes, or -1
	Label  string `json:"label"`  // the move that leads here, or the name of a root
	Move   string `json:"move,omitempty"`
	FEN    string `json:"fen,omitempty"`
	Cells  string `json:"cells,omitempty"`
	Side   int    `json:"side"` // who is to move, as an index into Tree.Sides

	Depth int    `json:"depth"` // below 0 past the horizon
	Alpha int    `json:"alpha"`
	Beta  int    `json:"beta"`
	Score int    `json:"score"`
	Exit  string `json:"exit"`
	// Skipped are the moves that were never tried. Past the horizon it is empty:
	// quiescence leaves out most moves by design.
	Skipped []string `json:"skipped,omitempty"`
}

func newNode(n engine.Node) Node {
	return Node{Parent: n.Parent, Depth: n.Depth, Alpha: n.Alpha, Beta: n.Beta, Score: n.Score, Exit: n.Exit.String()}
}

// wordScores fills in Scores and Windows.
func (t *Tree) wordScores(word func(score int) string) {
	t.Scores = map[int]string{engine.Infinity: "+∞", -engine.Infinity: "−∞"}
	for _, n := range t.Nodes {
		t.Windows = t.Windows || n.Alpha > -engine.Infinity || n.Beta < engine.Infinity
		for _, score := range [...]int{n.Alpha, n.Beta, n.Score} {
			if _, done := t.Scores[score]; !done {
				t.Scores[score], t.Scores[-score] = word(score), word(-score)
			}
		}
	}
}

// nameRoots labels each root with its depth, and numbers those that share one.
func (t *Tree) nameRoots() {
	var roots []*Node
	for i := range t.Nodes {
		if t.Nodes[i].Parent < 0 {
			roots = append(roots, &t.Nodes[i])
		}
	}
	passes := map[int]int{}
	for i, root := range roots {
		passes[root.Depth]++
		switch pass := passes[root.Depth]; {
		case t.Samples:
			root.Label = fmt.Sprintf("walk %d", i+1)
		case pass > 1:
			root.Label = fmt.Sprintf("depth %d #%d", root.Depth, pass)
		default:
			root.Label = fmt.Sprintf("depth %d", root.Depth)
		}
	}
}
