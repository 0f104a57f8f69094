// Package exercise checks an answer to the exercise of stage 22.
package exercise

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	mine "github.com/plybyply/plybyply/stages/22-nnue/nnue"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "numbers a piece on a square as each side sees it", Func: "View.Input", Run: numbersInputs},
	{Name: "adds and takes away rows of weights", Func: "Update", Run: updates},
	{Name: "clips, squares and weighs the neurons", Func: "Output", Run: outputs},
}

func numbersInputs() {
	const a1, b1, g1, b8, g8 = 0, 1, 6, 57, 62
	white, black := func(k board.Kind) board.Piece { return board.NewPiece(board.White, k) }, func(k board.Kind) board.Piece { return board.NewPiece(board.Black, k) }
	for _, c := range []struct {
		view  mine.View
		piece board.Piece
		sq    board.Square
		want  uint16
		why   string
	}{
		{mine.View{}, white(board.Pawn), b1 + 8, 9, "Our own pawns come first, and board.Pawn is 1, not 0."},
		{mine.View{}, white(board.Knight), b1, 64 + b1, "Each kind has 64 inputs."},
		{mine.View{}, black(board.Knight), b8, 384 + 64 + b8, "The opponent's pieces come after our six kinds."},
		{mine.View{Side: board.Black}, black(board.Knight), b8, 64 + b1, "Black sees its own pieces as ours, and itself at the bottom."},
		{mine.View{Side: board.Black}, white(board.King), a1, 384 + 5*64 + 56, "Black sees White as the opponent, at the top."},
		{mine.View{Mirrored: true}, white(board.Knight), g1, 64 + b1, "A mirrored view swaps left and right."},
		{mine.View{Side: board.Black, Mirrored: true}, black(board.Knight), g8, 64 + b1, "Black's mirrored view swaps both ways."},
	} {
		if got := c.view.Input(c.piece, c.sq); got != c.want {
			judge.Failf("%s's %s on %s is input %d in %s's view%s, and you make it %d. %s",
				c.piece.Color().String(), c.piece.Kind().String(), c.sq.String(), c.want, c.view.Side.String(), judge.If(c.view.Mirrored, ", mirrored"), got, c.why)
		}
	}
}

func updates() {
	weights := []int16{1, 2, 3, 10, 20, 30, 100, 200, 300, 1000, 2000, 3000}
	for _, c := range []struct {
		on, off []uint16
		want    []int16
		why     string
	}{
		{[]uint16{0}, nil, []int16{6, 7, 8}, "Add to the sums as they are: that is what saves the work."},
		{[]uint16{1, 3}, nil, []int16{1015, 2025, 3035}, "The row of an input begins at that input times the number of sums."},
		{nil, []uint16{2}, []int16{-95, -195, -295}, "The row of an input that has gone off is taken away."},
		{[]uint16{3}, []uint16{0, 1}, []int16{994, 1983, 2972}, "A capture puts one input on, and two off."},
	} {
		sums := []int16{5, 5, 5}
		if mine.Update(sums, weights, c.on, c.off); !slices.Equal(sums, c.want) {
			judge.Failf("Three sums of 5 have the weights %v. With inputs %v on and %v off they become %v, and you make them %v. %s", weights, c.on, c.off, c.want, sums, c.why)
		}
	}

	const neurons, last = 128, mine.Inputs - 1
	sums, weights := make([]int16, neurons), make([]int16, mine.Inputs*neurons)
	weights[last*neurons] = 7
	if mine.Update(sums, weights, []uint16{last, last}, []uint16{last}); sums[0] != 7 {
		judge.Failf("With %d sums you do not find the row of input %d. Where it begins does not fit in 16 bits.", neurons, last)
	}
}

func outputs() {
	for _, c := range []struct {
		sums, votes []int16
		want        int32
		why         string
	}{
		{[]int16{10}, []int16{3}, 300, "The sum is squared, and the vote is not."},
		{[]int16{10, 2}, []int16{3, -5}, 280, "Every neuron votes."},
		{[]int16{-10}, []int16{3}, 0, "A sum below 0 counts as 0: clip it before you square it."},
		{[]int16{200}, []int16{100}, 4_000_000, "The product needs 32 bits: widen before you multiply."},
		{[]int16{300}, []int16{1}, mine.HiddenOne * mine.HiddenOne, "A sum above HiddenOne counts as HiddenOne."},
	} {
		if got := mine.Output(c.sums, c.votes); got != c.want {
			judge.Failf("The sums %v with the votes %v come to %d, and you make it %d. %s", c.sums, c.votes, c.want, got, c.why)
		}
	}
}
