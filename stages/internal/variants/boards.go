package variants

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// boards are stage 10 with one of its savings undone. All visit the same nodes.
var boards = []*engine.Stage{
	vary(bitboards.Stage, "recomputed", "score and key recomputed at every node", func(o engine.Options) engine.Searcher {
		return parallel.New(piecesquare.Evaluate, transposition.Key, transposition.TableFor(o), o.Threads)
	}),
	slowed("no-captures-only", "captures and checks sifted from all the moves", siftCaptures),
	slowed("make-and-test", "every move played to see whether it is legal", testMoves),
	slowed("play-to-check", "every move played to see whether it gives check", playChecks),
	slowed("full-ending", "all moves generated to see whether there is one", listToEnd),
}

// A habit is a slow way of doing one thing.
type habit int

const (
	siftCaptures habit = iota
	testMoves
	playChecks
	listToEnd
)

func slowed(name, idea string, habit habit) *engine.Stage {
	evaluate := func(b board.Board) int { return bitboards.Evaluate(b.(*slowBoard).Board) }
	key := func(b board.Board) uint64 { return bitboards.Key(b.(*slowBoard).Board) }
	stage := vary(bitboards.Stage, name, idea, func(o engine.Options) engine.Searcher {
		return parallel.New(evaluate, key, transposition.TableFor(o), o.Threads)
	})
	stage.NewBoard = func(p board.Position) board.Board { return &slowBoard{bitboards.NewBoard(p), habit} }
	return stage
}

// A slowBoard is stage 10's board with one bad habit.
type slowBoard struct {
	*bitboards.Board
	habit habit
}

func (b *slowBoard) Clone() board.Board {
	return &slowBoard{b.Board.Clone().(*bitboards.Board), b.habit}
}

func (b *slowBoard) Moves() []board.Move { return b.tested(b.Board.Moves()) }

func (b *slowBoard) Captures() []board.Move {
	if b.habit == siftCaptures {
		return slices.DeleteFunc(b.Board.Moves(), board.Move.Quiet)
	}
	return b.tested(b.Board.Captures())
}

func (b *slowBoard) Forcing() []board.Move {
	if b.habit == siftCaptures || b.habit == playChecks {
		return slices.DeleteFunc(b.Board.Moves(), func(m board.Move) bool { return m.Quiet() && !b.GivesCheck(m) })
	}
	return b.tested(b.Board.Forcing())
}

// tested pays what a generator that knows nothing of pins must pay for each move.
func (b *slowBoard) tested(moves []board.Move) []board.Move {
	if b.habit != testMoves {
		return moves
	}
	return slices.DeleteFunc(moves, func(move board.Move) bool {
		b.Play(move)
		illegal := b.Attackers(b.Turn(), b.King(b.Turn().Other()), b.Occupied()) != 0
		b.Undo()
		return illegal
	})
}

func (b *slowBoard) GivesCheck(move board.Move) bool {
	if b.habit != playChecks {
		return b.Board.GivesCheck(move)
	}
	b.Play(move)
	check := b.InCheck()
	b.Undo()
	return check
}

func (b *slowBoard) Ending() board.Ending {
	if b.habit == listToEnd {
		b.Board.Moves()
	}
	return b.Board.Ending()
}
