package engine

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
)

// searchLines is like search, but finds Limits.Lines lines at each depth. The
// second best move is the best of all but the first, so no searcher need know of it.
func (e *Engine) searchLines(m *Meter, b board.Board) {
	defer m.Recover()
	moves := slices.Clone(b.Moves())
	for depth := 1; depth <= m.watch.limits.Depth; depth++ {
		lines := e.linesAt(m, b, slices.Clone(moves), depth)
		// A search that prunes may think better of a move once it has fewer rivals.
		slices.SortStableFunc(lines, func(a, b Variation) int { return b.Score - a.Score })
		m.watch.result.Others = lines[1:]
		m.BestLine(lines[0].Line, lines[0].Score)
		m.Finished(depth, lines[0].Score)
	}
}

// linesAt searches the moves to depth again and again, each time without the best.
func (e *Engine) linesAt(m *Meter, b board.Board, moves []board.Move, depth int) (lines []Variation) {
	w := m.watch
	w.midway = true
	defer func() {
		// If we are stopped, the line in hand may be the best of only the worse moves.
		w.midway = false
		switch {
		case w.result.Depth > 0:
			m.rootLine = nil
		case len(lines) > 0:
			m.BestLine(lines[0].Line, lines[0].Score)
		}
	}()

	for len(lines) < w.limits.Lines && len(moves) > 0 {
		b.Restrict(moves)
		m.BestLine(moves[:1], Draw) // in case the searcher names none
		score := e.searcher.Search(m, b, depth)
		m.join()
		lines = append(lines, Variation{score, slices.Clone(m.rootLine)})
		moves = slices.DeleteFunc(moves, func(move board.Move) bool { return slices.Index(m.rootLine, move) == 0 })
	}
	return lines
}
