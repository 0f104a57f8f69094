package exercise

import (
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/board"
	mine "github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

type reader func(*mine.Table, board.Board) []board.Move

// Challenge returns the steps that judge a learner's TableLine.
func Challenge(read reader) []judge.Step {
	const dance = "g1f3 g8f6 f3g1 f6g8"
	blocked := board.NewMove(board.Bishop, board.NewSquare(5, 0), board.NewSquare(2, 3))
	return []judge.Step{
		{Name: "has your Key to go by", Func: "TableLine", Run: func() {
			if mine.Key(judge.Start.Board()) == mine.Key(judge.FreeQueen.Board()) {
				judge.Failf("Your Key gives different positions the same number, so the table cannot hold a line. Do that part of the exercise first.")
			}
		}},
		{Name: "follows the table as far as it goes", Func: "TableLine", Run: func() {
			read.follows("", "e2e4 e7e5 g1f3", board.NoMove, "There the table has no more.")
			read.follows("", "", board.NoMove, "")
		}},
		{Name: "stops before a move that is not legal", Func: "TableLine", Run: func() {
			read.follows("", "d2d4 d7d5", blocked, "Next it has f1c4, which is not legal.")
		}},
		{Name: "goes round a circle only once", Func: "TableLine", Run: func() {
			read.follows("", dance, board.NoMove, "That last move brings back the first position.")
			read.follows("", "e2e4 e7e5 "+dance, board.NoMove, "That last move brings back a position of the line.")
		}},
		{Name: "does not mind a position from before the line", Func: "TableLine", Run: func() {
			read.follows("g1f3 g8f6", "f3g1 f6g8 e2e4", board.NoMove, "The game has been there before, but the line has not.")
		}},
	}
}

// follows plays a game, puts a line from there in the table, then last if it is a
// move, and requires to be told the line.
func (read reader) follows(game, line string, last board.Move, why string) {
	b, _ := judge.Start.Spy()
	for text := range strings.FieldsSeq(game) {
		b.Play(judge.Of(b).Move(text))
	}
	root := judge.Of(b)
	at, table := root, mine.NewTable(1)
	var want []board.Move
	for text := range strings.FieldsSeq(line) {
		move := at.Move(text)
		table.Store(mine.Key(at.Board()), 0, mine.Entry{Move: move, Depth: 1, Bound: mine.Exact})
		at, want = at.After(move), append(want, move)
	}
	if last != board.NoMove {
		table.Store(mine.Key(at.Board()), 0, mine.Entry{Move: last, Depth: 1, Bound: mine.Exact})
	}

	switch got := read(table, b); {
	case !slices.Equal(got, want):
		root.Failf("The table expects %v. %s You return %v.", want, why, got)
	case judge.Of(b) != root:
		root.Failf("Your line is right, but you left the board changed. Every b.Play needs its b.Undo.")
	}
}
