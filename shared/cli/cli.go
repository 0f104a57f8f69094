// Package cli turns a stage into a program that plays, searches, compares and speaks UCI.
package cli

import (
	"context"
	"os"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/cmdline/headroom"
	"github.com/plybyply/plybyply/shared/internal/stage/program"
)

// Main runs a stage's command line, and exits.
func Main(stage *engine.Stage) {
	headroom.Keep()
	env := command.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(program.Of(stage).Run(context.Background(), env, os.Args[1:]))
}
