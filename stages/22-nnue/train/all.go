package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/stages/internal/tool"
)

type allCommand struct {
	play  playCommand
	games int
}

func declareAll(flags *pflag.FlagSet) *allCommand {
	// The games are played with no network, so that the learner's owes nothing to ours.
	c := &allCommand{play: playCommand{noNet: true, nodes: usualNodes}}
	flags.IntVar(&c.play.positions, "positions", 600_000, "learn from `N` positions")
	flags.Uint64Var(&c.play.seed, "seed", 1, "seed `N` for the openings")
	flags.IntVar(&c.games, "games", 40, "play `N` games against stage 10")
	flags.IntVar(&c.play.threads, "threads", runtime.NumCPU(), "work on `N` threads")
	return c
}

func (c *allCommand) run(ctx context.Context, args []string, out, progress io.Writer) error {
	if len(args) != 1 {
		return tool.Usagef("all needs the name of one folder to work in")
	}
	if c.games < 2 || c.games%2 != 0 {
		return tool.Usagef("--games must be even, and at least 2")
	}
	dir := args[0]
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return tool.Usage(err)
	}
	games, fit := filepath.Join(dir, "mine.games"), usualFit()
	fit.out, fit.Threads, fit.Epochs = filepath.Join(dir, "mine.net"), c.play.threads, 30

	fmt.Fprintln(out, "1. Stage 21 plays itself.")
	if err := c.play.run(ctx, []string{games}, out, progress); err != nil {
		return err
	}
	fmt.Fprintln(out, "\n2. A network learns from those games.")
	if err := fit.run(ctx, []string{games}, out, progress); err != nil {
		return err
	}
	fmt.Fprintln(out, "\n3. Stage 22, with that network, plays stage 10.")
	if err := c.match(ctx, dir, out, progress); err != nil {
		return err
	}
	fmt.Fprintf(out, "\nPlay it yourself: go run ./stages/22-nnue --net \"%s\"\n", fit.out)
	return nil
}

// match has the workshop referee. It runs in dir, since a comma in a path would end the engine's setting.
func (c *allCommand) match(ctx context.Context, dir string, out, progress io.Writer) error {
	scratch, err := os.MkdirTemp("", "train")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	workshop := filepath.Join(scratch, "workshop.exe") // Windows needs the ending, and no other system minds it.

	build := exec.CommandContext(ctx, "go", "build", "-o", workshop, "github.com/plybyply/plybyply/stages/workshop")
	build.Stderr = progress
	if err := build.Run(); err != nil {
		return fmt.Errorf("cannot build the workshop, which takes Go and a checkout: %w", err)
	}
	match := exec.CommandContext(ctx, workshop, "match", "22,EvalFile=mine.net,name=my-network", "10",
		"--movetime", "20ms", "--margin", "1s", "--games", strconv.Itoa(c.games), "--concurrency", strconv.Itoa(min(c.play.threads, c.games)))
	match.Dir, match.Stdout, match.Stderr = dir, out, progress
	return match.Run()
}
