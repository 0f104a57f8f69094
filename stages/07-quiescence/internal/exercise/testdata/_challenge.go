package quiescence

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/02-material/material"
)

// Trade returns what the side to move wins by the best play of captures on sq: 0 or more.
func Trade(b board.Board, sq board.Square) int {
	best := 0
	for _, move := range b.Captures() {
		if move.To() == sq && move.Victim() != board.NoKind {
			b.Play(move)
			best = max(best, material.Value(move.Victim())-Trade(b, sq))
			b.Undo()
		}
	}
	return best
}
