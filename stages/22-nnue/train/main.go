// Train makes networks for stage 22: it plays games, and fits a network to them.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/stages/internal/tool"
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

var program = tool.Tool{Name: "train", Usage: usage, Commands: map[string]func(*pflag.FlagSet) tool.Command{
	"all":  func(flags *pflag.FlagSet) tool.Command { return declareAll(flags).run },
	"play": func(flags *pflag.FlagSet) tool.Command { return declarePlay(flags).run },
	"fit":  func(flags *pflag.FlagSet) tool.Command { return declareFit(flags).run },
}}

func main() {
	debug.SetGCPercent(300) // Each move of a game leaves a meter behind.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := program.Main(ctx)
	stop()
	os.Exit(status)
}
