package minimax

import "github.com/plybyply/plybyply/shared/board"

// ForcedMate returns a move that mates in n moves or fewer, whatever the opponent
// does, or board.NoMove if there is none. A mate in 1 is one ply; in 2, three plies.
func ForcedMate(b board.Board, n int) board.Move {
	for _, move := range b.Moves() {
		b.Play(move)
		works := b.Ending() == board.Checkmate || n > 1 && b.Ending() == board.Ongoing && !escapes(b, n-1)
		b.Undo()
		if works {
			return move
		}
	}
	return board.NoMove
}

func escapes(b board.Board, n int) bool {
	for _, reply := range b.Moves() {
		b.Play(reply)
		safe := b.Ending() != board.Ongoing || ForcedMate(b, n) == board.NoMove
		b.Undo()
		if safe {
			return true
		}
	}
	return false
}
