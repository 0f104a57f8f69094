package gametree

import (
	"fmt"
	"strings"

	"github.com/plybyply/plybyply/shared/walk"
)

// A Searcher searches, and counts its work. The zero value is ready to use.
type Searcher struct {
	Nodes  int // positions entered
	Leaves int // those in which the game was over

	recording bool
	walk      []walk.Node
	open      []int // the nodes from the root to the current one
}

// maxWalk is the most nodes that are worth stepping through. Tic-tac-toe is
// within it once two marks are on the grid.
const maxWalk = 10_000

// Walk searches a small game, and returns every step. It is a [walk.Func].
func Walk(game string, prune bool) ([]walk.Node, error) {
	root, err := parse(game)
	if err != nil {
		return nil, err
	}
	search := func(s *Searcher) {
		if prune {
			s.AlphaBeta(root, -Infinity, Infinity)
		} else {
			s.Negamax(root)
		}
	}

	var trial Searcher
	if search(&trial); trial.Nodes > maxWalk {
		return nil, fmt.Errorf("that search has %d nodes; at most %d can be shown", trial.Nodes, maxWalk)
	}
	s := Searcher{recording: true}
	search(&s)
	return s.walk, nil
}

func parse(game string) (Position, error) {
	if strings.ContainsAny(game, "XOxo.") && !strings.ContainsAny(game, "123456789,") {
		return parseTicTacToe(game)
	}
	return parseTree(game)
}

// enter begins a node, and returns its children.
func (s *Searcher) enter(p Position, alpha, beta int) []Position {
	next := p.Next()
	s.Nodes++
	if len(next) == 0 {
		s.Leaves++
	}
	if s.recording {
		node := s.describe(p)
		node.Alpha, node.Beta = alpha, beta
		if !node.Max {
			node.Alpha, node.Beta = -beta, -alpha
		}
		s.open = append(s.open, len(s.walk))
		s.walk = append(s.walk, node)
	}
	return next
}

// leave ends a node, and returns its score for the side to move.
func (s *Searcher) leave(score int) int {
	if s.recording {
		node := &s.walk[s.open[len(s.open)-1]]
		s.open = s.open[:len(s.open)-1]
		if node.Score = score; !node.Max {
			node.Score = -score
		}
	}
	return score
}

// cutoff is like leave, for a node whose other children no longer matter.
func (s *Searcher) cutoff(score int, spared []Position) int {
	if s.recording {
		s.walk[s.open[len(s.open)-1]].Cutoff = true
		for _, p := range spared {
			node := s.describe(p)
			node.Pruned = true
			s.walk = append(s.walk, node)
		}
	}
	return s.leave(score)
}

// describe returns p as a child of the current node.
func (s *Searcher) describe(p Position) walk.Node {
	node := walk.Node{Parent: -1, Ply: len(s.open), Max: p.MaxToMove(), Leaf: len(p.Next()) == 0}
	if len(s.open) > 0 {
		node.Parent, node.Move = s.open[len(s.open)-1], p.Move()
	}
	if node.Leaf {
		node.Score = p.Score()
	}
	if grid, ok := p.(TicTacToe); ok {
		node.Position = grid.String()
	}
	return node
}
