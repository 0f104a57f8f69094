package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/moby/sys/atomicwriter"
	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/stages/22-nnue/internal/trainer"
	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
	"github.com/plybyply/plybyply/stages/internal/tool"
)

type fitCommand struct {
	trainer.Plan
	neurons   int
	foresight float64
	from, out string
}

// usualFit returns the settings that fit has unless its flags say otherwise.
func usualFit() *fitCommand {
	plan := trainer.Plan{Epochs: 10, Rate: 0.008, Decay: 0.05, Threads: runtime.NumCPU(), Seed: 1}
	return &fitCommand{Plan: plan, foresight: 0.4}
}

func declareFit(flags *pflag.FlagSet) *fitCommand {
	c := usualFit()
	flags.StringVar(&c.out, "out", "", "write the network to `FILE`")
	flags.IntVar(&c.neurons, "neurons", 0, "`N` neurons in the hidden layer, a multiple of 64 (default 64)")
	flags.StringVar(&c.from, "from", "", "start from the network in `FILE`, with its neurons, and not from random weights")
	flags.IntVar(&c.Epochs, "epochs", c.Epochs, "`N` passes over the games")
	flags.Float64Var(&c.foresight, "foresight", c.foresight, "the `SHARE` of a target that comes from later in the game: 0 is the score alone, 1 the result")
	flags.Float64Var(&c.Rate, "rate", c.Rate, "the `SIZE` of the first steps")
	flags.Float64Var(&c.Decay, "decay", c.Decay, "the `PULL` of every weight towards zero")
	flags.Uint64Var(&c.Seed, "seed", c.Seed, "seed `N` for the first weights and the order of the positions")
	flags.IntVar(&c.Threads, "threads", c.Threads, "work on `N` threads")
	return c
}

func (c *fitCommand) run(ctx context.Context, files []string, out, progress io.Writer) error {
	model, err := c.prepare()
	if err != nil {
		return tool.Usage(err)
	}
	data, err := load(files, c.foresight, progress)
	if err != nil {
		return tool.Usage(err)
	}
	fmt.Fprintf(out, "%d games: %d quiet positions to learn from, and %d held out\n", data.games, len(data.training), len(data.heldOut))

	apart := trainer.CheckGradient(model, data.heldOut[:min(len(data.heldOut), checkedSamples)])
	fmt.Fprintf(out, "gradient check: backpropagation and nudging differ by %.2f%%\n", 100*apart)
	if !(apart < mostApart) {
		return errors.New("the gradient is wrong, so training would go astray")
	}

	began := time.Now()
	var last trainer.Epoch
	err = trainer.Fit(ctx, model, data.training, data.heldOut, c.Plan, func(e trainer.Epoch) {
		last = e
		left := time.Since(began) / time.Duration(e.Number) * time.Duration(c.Epochs-e.Number)
		fmt.Fprintf(progress, "epoch %d of %d: loss %.6f, held out %.6f, %v to go\n", e.Number, c.Epochs, e.Loss, e.HeldOut, left.Round(time.Second))
	})
	if err != nil {
		return fmt.Errorf("stopped, and %s is not written", c.out)
	}
	net := model.Quantise()
	if err := atomicwriter.WriteFile(c.out, net.Encode(), 0o644); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s has %d neurons: loss %.6f, held out %.6f\n", c.out, net.Neurons(), last.Loss, last.HeldOut)
	return nil
}

const (
	checkedSamples = 32
	mostApart      = 0.05 // Rounding, and nudges that cross the clip, account for about 1%.
)

// prepare checks the flags, and returns the model to start from.
func (c *fitCommand) prepare() (*trainer.Model, error) {
	switch {
	case c.Epochs < 1 || c.Epochs > 10_000:
		return nil, errors.New("--epochs must be from 1 to 10000")
	case !(0 <= c.foresight && c.foresight <= 1):
		return nil, errors.New("--foresight must be from 0 to 1")
	case !(0 < c.Rate && c.Rate <= 1):
		return nil, errors.New("--rate must be more than 0, and at most 1")
	case !(0 <= c.Decay && c.Decay <= 1):
		return nil, errors.New("--decay must be from 0 to 1")
	}
	if err := errors.Join(checkThreads(c.Threads), checkOut(c.out)); err != nil {
		return nil, err
	}
	if c.from != "" {
		net, err := nnue.Open(c.from)
		if err != nil {
			return nil, fmt.Errorf("--from: %w", err)
		}
		if c.neurons != 0 && c.neurons != net.Neurons() {
			return nil, fmt.Errorf("%s has %d neurons, and cannot be given %d: leave out --neurons or --from", c.from, net.Neurons(), c.neurons)
		}
		return trainer.From(net), nil
	}
	c.neurons = cmp.Or(c.neurons, nnue.NeuronStep)
	if _, err := nnue.NewNetwork(c.neurons); err != nil {
		return nil, fmt.Errorf("--neurons: %w", err)
	}
	return trainer.Random(c.neurons, c.Seed), nil
}

// checkOut finds out now, and not after the training, whether the network can be
// written to path without spoiling a file of another kind.
func checkOut(path string) error {
	if path == "" {
		return errors.New("fit needs --out, the file to write the network to")
	}
	if _, err := nnue.Open(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("--out replaces only a network: %w", err)
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".train")
	if err != nil {
		return fmt.Errorf("--out: cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
