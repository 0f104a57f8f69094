// Tune plays the self-play games and fits the weights of stage 12.
package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/stages/internal/tool"
)

const usage = `tune: fit stage 12's weights to self-play games

Usage:
  tune play FILE [flags]       play games, and save them in a new file
  tune fit FILE... [flags]     fit the weights to those games

Examples:
  go run ./stages/tune play games.txt --games 2000
  go run ./stages/tune fit games.txt
  go run ./stages/tune fit games.txt --out stages/12-tuning/tuning/weights.go
`

var program = tool.Tool{Name: "tune", Usage: usage, Commands: map[string]func(*pflag.FlagSet) tool.Command{
	"play": func(flags *pflag.FlagSet) tool.Command { return declarePlay(flags).run },
	"fit":  func(flags *pflag.FlagSet) tool.Command { return declareFit(flags).run },
}}

func main() { os.Exit(program.Main(context.Background())) }
