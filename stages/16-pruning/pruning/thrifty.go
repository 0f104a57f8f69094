package pruning

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// A thrifty board does not list the captures and checks that lose material. We show
// one to stage 07's quiescence, which then stands pat rather than try them.
type thrifty struct {
	*bitboards.Board
	meter *engine.Meter
}

func (b *thrifty) Captures() []board.Move { return slices.DeleteFunc(b.Board.Captures(), b.loses) }

func (b *thrifty) Forcing() []board.Move { return slices.DeleteFunc(b.Board.Forcing(), b.loses) }

func (b *thrifty) loses(move board.Move) bool {
	// Taking a piece as dear as our own cannot lose, and needs no working out.
	if move.Victim() >= move.Piece() || Exchange(b.Board, move) >= 0 {
		return false
	}
	b.meter.Skip(move, "a losing exchange")
	return true
}

// newThriftyQuiescer returns a quiescer for thrifty boards. The evaluation gets the board inside.
func newThriftyQuiescer(evaluate engine.Evaluator) *quiescence.Quiescer {
	return quiescence.NewQuiescer(func(b board.Board) int { return evaluate(b.(*thrifty).Board) })
}
