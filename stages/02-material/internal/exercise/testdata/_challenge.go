package material

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
)

// FreeCaptures returns the captures, in any order, whose captor cannot be taken back at once.
func FreeCaptures(b board.Board) []board.Move {
	var free []board.Move
	for _, move := range b.Moves() {
		if move.Victim() == board.NoKind {
			continue
		}
		b.Play(move)
		if !slices.ContainsFunc(b.Moves(), func(reply board.Move) bool { return reply.To() == move.To() }) {
			free = append(free, move)
		}
		b.Undo()
	}
	return free
}
