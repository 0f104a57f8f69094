package transposition

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
)

// TableLine returns the moves that t expects from b.
func TableLine(t *Table, b board.Board) []board.Move {
	var line []board.Move
	for seen := map[uint64]bool{}; !seen[Key(b)]; {
		seen[Key(b)] = true
		move := t.Probe(Key(b), len(line)).Move
		if !slices.Contains(b.Moves(), move) {
			break
		}
		line = append(line, move)
		b.Play(move)
		defer b.Undo()
	}
	return line
}
