package trainer

import (
	"math"

	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
)

// An adam steps downhill as Kingma and Ba's Adam does: along the recent mean of each
// slope, divided by its recent size. So a rare input learns as fast as a common one.
type adam struct {
	mean, square []float32
	steps        int
}

const (
	meanMemory   = 0.9
	squareMemory = 0.999
	tiny         = 1e-8

	// largest keeps every number small enough to be rounded and still fit.
	largest = float32(nnue.LargestVote) / nnue.OutputOne
)

// step moves the model's numbers from first up to last, and empties the workers' gradients there.
// Each also decays towards zero, so that what the samples do not insist on is forgotten.
func (a *adam) step(m *Model, workers []*worker, first, last int, rate, decay float64) {
	// Both averages start from zero, and so are too small at first.
	steps := float64(a.steps)
	size := float32(rate * math.Sqrt(1-math.Pow(squareMemory, steps)) / (1 - math.Pow(meanMemory, steps)))
	keep := float32(1 - rate*decay)
	for i := first; i < last; i++ {
		slope := float32(tiny) // With none at all, the averages would fade into numbers that processors are slow at.
		for _, w := range workers {
			slope += w.gradient.all[i]
			w.gradient.all[i] = 0
		}
		a.mean[i] = meanMemory*a.mean[i] + (1-meanMemory)*slope
		a.square[i] = squareMemory*a.square[i] + (1-squareMemory)*slope*slope
		value := keep*m.all[i] - size*a.mean[i]/(float32(math.Sqrt(float64(a.square[i])))+100*tiny)
		if value > largest {
			value = largest
		} else if value < -largest {
			value = -largest
		}
		m.all[i] = value
	}
}
