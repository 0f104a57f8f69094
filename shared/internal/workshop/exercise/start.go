package exercise

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/course"
)

// StartCommand returns the command that hands out a starter.
func StartCommand(c course.Course) command.Command {
	return command.Command{
		Name:    "exercise",
		Args:    "STAGE",
		Summary: "write a stage into work/ with its new idea cut out, for you to put back",
		Details: `The starter compiles as it stands, and a "Your turn" comment marks each place to
fill in. No exercise depends on your answer to another, so begin wherever you like.
Work that is there already is never overwritten.`,
		Examples: []string{"exercise 4", "exercise alphabeta --reset"},
		Setup: func(flags *pflag.FlagSet) command.Run {
			reset := flags.Bool("reset", false, "start afresh, and keep the old work in "+backupFolder)
			return func(_ context.Context, env command.Env, args []string) error {
				w, err := open(c, args)
				if err != nil {
					return err
				}
				return handOut(env.Out, w, *reset)
			}
		},
	}
}

func handOut(out io.Writer, w work, reset bool) error {
	p := newPage(out)
	if w.exists() && !reset {
		p.say("Your work is in %s already, and is untouched. To start afresh, add --reset: it keeps a backup.", w.folder())
		p.sayIfOutdated(w)
	} else {
		backup, err := w.start(time.Now())
		if backup != "" {
			p.say("Your earlier work is now in %s.", backup)
		}
		if err != nil {
			return err
		}
		p.say("The starter is in %s.", w.folder())
	}

	p.heading(w.Stage)
	p.say("%s", w.Goal)
	for _, part := range w.Parts {
		p.heading(part.Func + ", at " + w.place(part))
		p.quote(part.Task)
	}
	p.heading("From " + w.root)
	p.commands(
		[2]string{workshop("check", number(w.Stage)), "test your code; add --hint 1 if you are stuck"},
		[2]string{"go run ./" + w.folder(), "play against it"},
	)
	p.say("The lesson is stages/%s/README.md.", w.Stage)
	return nil
}

// number returns the shortest name of a stage: "4" for "04-alphabeta".
func number(stage string) string {
	digits, _, _ := strings.Cut(stage, "-")
	return strings.TrimLeft(digits, "0")
}
