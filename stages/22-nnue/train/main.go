// Train makes networks for stage 22: it plays games, and fits a network to them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/pflag"
)

const usage = `train: make a network for stage 22 from self-play games

Usage:
  train all DIR [flags]               play, fit a small network, and set it against stage 10
  train play FILE [flags]             add games to a file; the same command goes on where it stopped
  train fit FILE... --out NET [flags] fit a network to those games

Examples:
  go run ./stages/22-nnue/train all work/net
  go run ./stages/22-nnue/train play ada.games --seed 7 --positions 2000000
  go run ./stages/22-nnue/train fit ada.games ben.games --neurons 128 --out class.net
`

// A usageError is a mistake in the command line or in a file that it names.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	debug.SetGCPercent(300) // Each move of a game leaves a meter behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "train:", err)
	if errors.As(err, new(usageError)) {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string, out, progress io.Writer) error {
	flags := pflag.NewFlagSet("train", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Fprintf(out, "%s\nFlags:\n%s", usage, flags.FlagUsages()) }

	var command func(ctx context.Context, args []string, out, progress io.Writer) error
	switch {
	case len(args) == 0 || args[0] == "help" || args[0] == "--help" || args[0] == "-h":
		fmt.Fprint(out, usage)
		return nil
	case args[0] == "all":
		command = declareAll(flags).run
	case args[0] == "play":
		command = declarePlay(flags).run
	case args[0] == "fit":
		command = declareFit(flags).run
	default:
		return usagef("there is no command %q: want all, play or fit", args[0])
	}
	if err := flags.Parse(args[1:]); errors.Is(err, pflag.ErrHelp) {
		return err
	} else if err != nil {
		return usageError{err}
	}
	return command(ctx, flags.Args(), out, progress)
}
