// Package nnue evaluates with a neural network that has learnt from the engine's own
// games. It is small, counts in whole numbers, and after a move redoes only the
// little that has changed: an Efficiently Updatable Neural Network.
package nnue

import "github.com/plybyply/plybyply/shared/board"

// Inputs is how many facts the network can be told: whose piece, of what kind, on which square.
const Inputs = 2 * 6 * 64

// The network learns in fractions, and plays in whole numbers.
const (
	HiddenOne = 255 // stands for 1 in the hidden layer
	OutputOne = 64  // and among the output's weights

	// Centipawns is the score for an output of 1, at which the odds of winning are e to 1.
	Centipawns = 200
)

// A Network has one hidden layer, which is used twice: for the board as the side to
// move sees it, and as the other side does. One output weighs the two together.
type Network struct {
	Weights []int16 // for each input in turn, what it adds to each neuron
	Biases  []int16 // what each neuron starts from
	Votes   []int16 // each neuron's weight in the output: the mover's neurons, then the other side's
	Offset  int32   // the output's own bias, where 1 is HiddenOne*OutputOne
}

// Neurons returns the size of the hidden layer.
func (n *Network) Neurons() int { return len(n.Biases) }

// A View is how one side sees the board: itself at the bottom, and its king on the
// left half. So what is learnt of one position holds for its three mirror images.
type View struct {
	Side     board.Color
	Mirrored bool // Is its king really on the right half?
}

// ViewOf returns the view of a side whose king stands on a square.
func ViewOf(side board.Color, king board.Square) View { return View{side, king.File() >= 4} }

// Input returns the number of the fact that piece stands on sq: 384 if it is the
// opponent's, plus 64 for each kind after the pawn, plus the square as v sees it.
func (v View) Input(piece board.Piece, sq board.Square) uint16 {
	if v.Side == board.Black {
		sq ^= 56 // a8 for a1
	}
	if v.Mirrored {
		sq ^= 7 // h1 for a1
	}
	theirs := uint16(piece.Color() ^ v.Side)
	return 384*theirs + 64*uint16(piece.Kind()-board.Pawn) + uint16(sq)
}
