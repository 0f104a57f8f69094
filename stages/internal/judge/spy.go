package judge

import (
	"slices"
	"sync/atomic"

	"github.com/plybyply/plybyply/shared/board"
)

const undoAdvice = "Every b.Play needs its b.Undo, before any return."

// maxPlies is further from the root than any search of a check has reason to go.
const maxPlies = 60

// rules is what all the boards of one search share.
type rules struct {
	root   Position
	onPlay func(board.Board)
	plays  atomic.Uint64
}

// A spy is a board that explains its misuse, where a real one would go quietly wrong.
type spy struct {
	board.Board
	*rules
	line []board.Move // from the root
}

func (s *spy) Play(move board.Move) {
	if s.onPlay != nil {
		s.onPlay(s)
	}
	if move == board.NoMove || s.PieceAt(move.From()) != board.NewPiece(s.Turn(), move.Piece()) {
		s.root.Failf("Your search played %s when it was not %s's to play. %s", move.String(), s.Turn(), undoAdvice)
	}
	if len(s.line) == maxPlies {
		s.root.Failf("Your search was still going %d plies from the root, in a line that began %v. "+
			"Does every call have less depth than its caller, and does it stop when none is left?", maxPlies, s.line[:4])
	}
	s.plays.Add(1)
	s.line = append(s.line, move)
	s.Board.Play(move)
}

func (s *spy) Undo() {
	if len(s.line) == 0 {
		s.root.Failf("Your search took back a move that it had not played. %s", undoAdvice)
	}
	s.line = s.line[:len(s.line)-1]
	s.Board.Undo()
}

func (s *spy) Clone() board.Board {
	return &spy{Board: s.Board.Clone(), rules: s.rules, line: slices.Clone(s.line)}
}
