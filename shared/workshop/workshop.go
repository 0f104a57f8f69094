// Package workshop is the command line of the one binary that knows every stage.
package workshop

import (
	"context"
	"os"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/cmdline/headroom"
	"github.com/plybyply/plybyply/shared/internal/course"
)

// A Course is the stages and the material that goes with them.
type Course = course.Course

// Main runs the workshop's command line, and exits.
func Main(c Course) {
	program := command.Program{
		Name:     "workshop",
		Summary:  "the whole course: its stages, lessons, exercises and matches",
		Commands: commands(c),
	}
	headroom.Keep()
	env := command.Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(program.Run(context.Background(), env, os.Args[1:]))
}
