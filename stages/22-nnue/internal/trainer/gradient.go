package trainer

import "math"

// A worker runs samples through a model, for one goroutine.
type worker struct {
	loops
	model    *Model
	gradient *Model // summed over the samples so far

	// Of the sample in hand, for the side to move and for the other:
	inputs [2][32]uint16
	count  int
	sums   [2][]float32
}

func newWorker(m *Model, l loops) *worker {
	n := len(m.biases)
	return &worker{loops: l, model: m, gradient: newModel(n), sums: [2][]float32{make([]float32, n), make([]float32, n)}}
}

// forward returns the points that the model expects for the side to move.
func (w *worker) forward(s *Sample) float64 {
	m, n := w.model, len(w.model.biases)
	w.count = s.inputs(&w.inputs)
	output := m.offset[0]
	for side, sums := range w.sums {
		copy(sums, m.biases)
		w.gather(sums, m.weights, w.inputs[side][:w.count])
		output += w.vote(sums, m.votes[side*n:][:n])
	}
	return sigmoid(float64(output))
}

// loss returns the square of the model's error.
func (w *worker) loss(s *Sample) float64 {
	miss := w.forward(s) - float64(s.target)
	return miss * miss
}

// learn is like loss, and adds that loss's gradient to the worker's. It follows forward
// in reverse, by the chain rule: this is backpropagation.
func (w *worker) learn(s *Sample) float64 {
	m, g, n := w.model, w.gradient, len(w.model.biases)
	expected := w.forward(s)
	miss := expected - float64(s.target)
	slope := float32(2 * miss * expected * (1 - expected)) // by the output
	g.offset[0] += slope
	for side, sums := range w.sums {
		w.blame(sums, m.votes[side*n:][:n], g.votes[side*n:][:n], slope)
		w.scatter(sums, g.weights, w.inputs[side][:w.count])
		w.scatter(sums, g.biases, alwaysOn)
	}
	return miss * miss
}

// alwaysOn lets the biases pass for the weights of one more input.
var alwaysOn = []uint16{0}

// CheckGradient compares backpropagation with the slow and obvious way to find a slope: nudge a
// number, and see what the loss does. It returns how far apart they are, as a share of their size.
func CheckGradient(m *Model, samples []Sample) float64 { return checkGradient(m, fastest(), samples) }

func checkGradient(m *Model, l loops, samples []Sample) float64 {
	const nudge = 1.0 / 512
	w := newWorker(m, l)
	for i := range samples {
		w.learn(&samples[i])
	}
	lossAt := func(i int, value float32) (loss float64) {
		defer func(was float32) { m.all[i] = was }(m.all[i])
		m.all[i] = value
		for i := range samples {
			loss += w.loss(&samples[i])
		}
		return loss
	}
	var apart, size float64
	for i, slope := range w.gradient.all {
		if i%29 == 0 || i >= len(m.weights) { // Some of the weights, and all the rest.
			seen := (lossAt(i, m.all[i]+nudge) - lossAt(i, m.all[i]-nudge)) / (2 * nudge)
			apart, size = math.Hypot(apart, seen-float64(slope)), math.Hypot(size, seen)
		}
	}
	return apart / max(size, math.SmallestNonzeroFloat32)
}
