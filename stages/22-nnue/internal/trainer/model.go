package trainer

import (
	"math"
	"math/rand/v2"

	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
)

// A Model is an [nnue.Network] in fractions, which can take small steps. The same
// shape holds a gradient: how fast the loss grows with each of those numbers.
type Model struct {
	all []float32 // the other fields, one after another

	weights, biases, votes, offset []float32
}

func newModel(neurons int) *Model {
	all := make([]float32, (nnue.Inputs+3)*neurons+1)
	weights, rest := all[:nnue.Inputs*neurons], all[nnue.Inputs*neurons:]
	return &Model{all, weights, rest[:neurons], rest[neurons : 3*neurons], rest[3*neurons:]}
}

// Random returns a model that knows nothing. Its neurons must differ, or they would all learn the same.
func Random(neurons int, seed uint64) *Model {
	m, dice := newModel(neurons), rand.New(rand.NewPCG(seed, 22))
	for i := range m.weights {
		m.weights[i] = float32(0.02 * dice.NormFloat64())
	}
	for i := range neurons {
		m.biases[i] = 0.1
		m.votes[i] = float32(dice.NormFloat64() / math.Sqrt(float64(neurons)))
		m.votes[neurons+i] = -m.votes[i] // What is good for us to have is bad for them to.
	}
	return m
}

// From returns a model that starts from what a network has learnt.
func From(n *nnue.Network) *Model {
	m := newModel(n.Neurons())
	divide := func(to []float32, from []int16, one float32) {
		for i, whole := range from {
			to[i] = float32(whole) / one
		}
	}
	divide(m.weights, n.Weights, nnue.HiddenOne)
	divide(m.biases, n.Biases, nnue.HiddenOne)
	divide(m.votes, n.Votes, nnue.OutputOne)
	m.offset[0] = float32(n.Offset) / (nnue.HiddenOne * nnue.OutputOne)
	return m
}

// Quantise rounds the model to whole numbers.
func (m *Model) Quantise() *nnue.Network {
	round := func(from []float32, one float64) []int16 {
		to := make([]int16, len(from))
		for i, fraction := range from {
			to[i] = int16(math.Round(float64(fraction) * one))
		}
		return to
	}
	return &nnue.Network{
		Weights: round(m.weights, nnue.HiddenOne), Biases: round(m.biases, nnue.HiddenOne),
		Votes:  round(m.votes, nnue.OutputOne),
		Offset: int32(math.Round(float64(m.offset[0]) * nnue.HiddenOne * nnue.OutputOne)),
	}
}
