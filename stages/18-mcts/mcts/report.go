package mcts

import "github.com/plybyply/plybyply/shared/board"

// report tells the meter of the line that the search believes in, and returns its score.
func (s *Searcher) report(root *node) int {
	score := root.mate
	if score == unproven {
		score = s.fromPar(root.mostTrusted().mean(), 0)
	}

	var line []board.Move
	for n := root; n.children != nil; {
		n = n.mostTrusted()
		line = append(line, n.move)
	}
	s.BestLine(line, score)
	return score
}
