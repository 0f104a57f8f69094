package trainer

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// batchSize is how many samples make one step.
const batchSize = 8192

// A Plan says how to train.
type Plan struct {
	Epochs  int     // how many times to go through the samples
	Rate    float64 // the size of the first steps; it falls to nothing by the last
	Decay   float64 // how hard every number is pulled towards zero
	Threads int
	Seed    uint64
}

// An Epoch is how training stood after one pass.
type Epoch struct {
	Number  int
	Loss    float64 // the mean over that pass
	HeldOut float64 // the mean on samples that are never learnt from
}

// Fit trains m on samples, which it shuffles, and reports after each epoch. It ends early if ctx does.
func Fit(ctx context.Context, m *Model, samples, heldOut []Sample, plan Plan, report func(Epoch)) error {
	t := team{}
	for range plan.Threads {
		t = append(t, newWorker(m, fastest()))
	}
	a := adam{mean: make([]float32, len(m.all)), square: make([]float32, len(m.all))}
	dice := rand.New(rand.NewPCG(plan.Seed, 0))
	steps := plan.Epochs * ((len(samples) + batchSize - 1) / batchSize)

	for epoch := 1; epoch <= plan.Epochs; epoch++ {
		dice.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		loss := 0.0
		for batch := range slices.Chunk(samples, batchSize) {
			if err := ctx.Err(); err != nil {
				return err
			}
			loss += t.sum(batch, (*worker).learn)
			rate := plan.Rate * (1 + math.Cos(math.Pi*float64(a.steps)/float64(steps))) / 2
			a.steps++
			t.share(len(m.all), func(_, first, last int) { a.step(m, t, first, last, rate, plan.Decay) })
		}
		report(Epoch{epoch, loss / float64(len(samples)), t.sum(heldOut, (*worker).loss) / float64(len(heldOut))})
	}
	return nil
}

// A team has a worker for each thread.
type team []*worker

// share gives each worker its part of so many things to do, and waits for them all.
func (t team) share(things int, do func(worker, first, last int)) {
	var busy sync.WaitGroup
	for i := range t {
		busy.Go(func() { do(i, things*i/len(t), things*(i+1)/len(t)) })
	}
	busy.Wait()
}

// sum adds up what f says of each sample.
func (t team) sum(samples []Sample, f func(*worker, *Sample) float64) (total float64) {
	parts := make([]float64, len(t))
	t.share(len(samples), func(worker, first, last int) {
		part := 0.0
		for i := first; i < last; i++ {
			part += f(t[worker], &samples[i])
		}
		parts[worker] = part
	})
	for _, part := range parts {
		total += part
	}
	return total
}
