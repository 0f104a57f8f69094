// Package mcts is a side road: Monte Carlo tree search, which conquered Go.
//
// It has no depth and no window. Again and again it walks down a tree that it keeps
// in memory, takes a guess at the position where the tree ends, and adds that guess
// to the averages on the way back. The tree grows where the averages look good.
package mcts

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/03-minimax/minimax"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
)

const (
	// firstWalks is the number of walks that passes for depth 1. Each further "depth" doubles it.
	firstWalks = 256
	// deepestPly leaves room under MaxPly for a guess to look further.
	deepestPly = engine.MaxDepth
)

// A Searcher looks ahead by sampling.
type Searcher struct {
	*engine.Meter
	guess    Guess
	capacity int // how many nodes the tree may hold
	size     int
	par      [2]int // the score that counts as half a win, at even plies and at odd ones
}

// New returns a searcher that judges new positions with guess, and keeps a tree of
// at most so many megabytes.
func New(guess Guess, megabytes int) *Searcher {
	return &Searcher{guess: guess, capacity: megabytes << 20 / nodeBytes}
}

// Search returns the score of b, and tells m the best move.
func (s *Searcher) Search(m *engine.Meter, b board.Board, depth int) int {
	s.Meter, s.size = m, 0
	s.setPar(s.guess(m, b, 0))
	root, score := &node{visits: 1}, 0 // That guess was its first visit.
	return transposition.Deepen(m, depth, func(depth int) int {
		for int(root.visits) <= firstWalks<<(depth-1) && root.mate == unproven {
			s.search(b, root, 0)
			if root.visits%firstWalks == 1 || root.mate != unproven {
				score = s.report(root)
			}
		}
		return score
	})
}

// search makes one walk from n, and returns the share of a win that it ends in for
// the side to move.
func (s *Searcher) search(b board.Board, n *node, ply int) (share float64) {
	// Is this where the tree ends? A new node is guessed at first, and expanded when we return.
	noRoom := n.children == nil && (s.size > s.capacity || ply == deepestPly)
	if n.mate == unproven && (n.visits == 0 || noRoom) {
		return n.record(s.toPar(scoreOf(s.guess(s.Meter, b, ply)), ply))
	}
	s.Enter(b, 1, ply)
	if n.mate != unproven {
		return n.record(s.toPar(s.Leaf(n.mate), ply))
	}
	if score, over := minimax.Outcome(b, ply); over {
		return n.record(s.toPar(s.Leaf(score), ply))
	}
	if n.children == nil {
		n.expand(b, ply)
		s.size += len(n.children)
	}

	child := n.mostPromising()
	b.Play(child.move)
	share = 1 - s.search(b, child, ply+1)
	b.Undo()
	s.Tally(child.visits, child.mean())

	// Has a mate been proven below? Then ours is too, if our best move is one that has a proof.
	if child.mate != unproven {
		n.mate = -n.mostTrusted().mate
	}
	s.Leave(s.fromPar(share, ply))
	return n.record(share)
}

// record adds a walk to n's average, and returns its share for the side to move.
func (n *node) record(share float64) float64 {
	n.visits++
	n.wins += 1 - share // The move that leads here was the other side's.
	return share
}
