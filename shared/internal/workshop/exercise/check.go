package exercise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
	"github.com/plybyply/plybyply/shared/internal/course"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/trial"
)

// A right answer needs a second or two. The rest is for slow and busy machines.
const (
	defaultTimeout = 20 * time.Second
	maxTimeout     = time.Hour
)

// CheckCommand returns the command that tests a learner's work.
func CheckCommand(c course.Course) command.Command {
	return command.Command{
		Name:    "check",
		Args:    "STAGE",
		Summary: "test your answer to an exercise, and build it as bin/my-STAGE",
		Details: `The check goes step by step, and stops at the first that does not pass yet. It judges
what your code does, not how it is written. The exit status is 0 once every step passes.`,
		Examples: []string{"check 4", "check alphabeta --hint 1"},
		Setup: func(flags *pflag.FlagSet) command.Run {
			hints := command.Int(flags, "hint", 0, 1, catalog.Hints, "show hints for the step that fails: 1 is a nudge, 3 is nearly the code")
			timeout := defaultTimeout
			command.Time(flags, "timeout", &timeout, time.Millisecond, maxTimeout, "stop your code if it runs for longer than this")
			return func(ctx context.Context, env command.Env, args []string) error {
				w, err := open(c, args)
				if err != nil {
					return err
				}
				if !w.exists() {
					return command.Usagef("there is no %s to check yet; start it with \"%s\"", w.folder(), workshop("exercise", number(w.Stage)))
				}
				ctx, stop := signal.NotifyContext(ctx, os.Interrupt) // to clear up after Ctrl-C
				defer stop()
				err = check(ctx, env, report{page: newPage(env.Out), work: w, course: c, hints: *hints}, timeout)
				if ctx.Err() != nil {
					return errors.New("the check was interrupted")
				}
				return err
			}
		},
	}
}

func check(ctx context.Context, env command.Env, r report, timeout time.Duration) (err error) {
	w := r.work
	tools, err := trial.FindGo(w.root)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "plybyply-check")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // A leftover is no reason to fail the learner.

	fmt.Fprintf(env.Err, "Building %s ...\n", w.folder())
	subject, code := trial.Subject{Stage: w.Stage, Folder: w.folder(), Race: w.Race}, w.digest()
	player, err := tools.BuildPlayer(ctx, subject)
	if err != nil {
		return r.buildFailed(err)
	}
	program, err := tools.BuildChecks(ctx, scratch, subject)
	if err != nil {
		return r.buildFailed(err)
	}
	verdict, err := program.Run(ctx, subject, timeout)
	if err != nil {
		return err
	}
	if err := w.note(code, verdict.Failure == nil); err != nil {
		fmt.Fprintf(env.Err, "This result is not recorded: %v\n", err)
	}

	r.steps(verdict)
	if verdict.Failure != nil {
		r.failed(verdict, code == w.record().Starter)
		return fmt.Errorf("%s is not done yet", w.Stage)
	}
	r.passed(filepath.ToSlash(player))
	return nil
}

// buildFailed explains why there is nothing to run, if the work is to blame.
func (r report) buildFailed(err error) error {
	failure, ok := errors.AsType[*trial.BuildError](err)
	if !ok {
		return err
	}
	var complaints strings.Builder
	for line := range strings.Lines(failure.Output) {
		if !strings.HasPrefix(line, "# ") { // Go's heading for a package says nothing new.
			complaints.WriteString(line)
		}
	}
	advice := ""
	switch output := strings.ReplaceAll(failure.Output, `\`, "/"); {
	case strings.Contains(output, "go: downloading") && !strings.Contains(output, "# "):
		return fmt.Errorf("the course's libraries are missing; run \"go mod download\" once, with a network: %w", err)
	case strings.Contains(output, "# ") && strings.Contains(output, trial.Folder+"/overlay"):
		advice = "Your code compiles, but the check cannot call it. Keep the names and signatures that the starter came with."
	case strings.Contains(output, "no Go files") || strings.Contains(output, "no required module provides"):
		advice = fmt.Sprintf("A file or a package is missing. If you have deleted one, \"%s\" "+
			"writes the starter again, and keeps what is left as a backup.", workshop("exercise", number(r.work.Stage), "--reset"))
	case !strings.Contains(output, r.work.folder()):
		return fmt.Errorf("the trouble is not in %s: %w", r.work.folder(), err)
	case strings.Contains(output, "undefined: "):
		advice = "If what is undefined is a package, see whether its import is commented out at the top of the file."
	}
	r.heading("The compiler says")
	r.quote(complaints.String())
	r.gap()
	r.say("%s", cmp.Or(advice, "Mend the first of these first: the others often follow from it."))
	r.sayIfOutdated(r.work)
	return fmt.Errorf("%s does not compile yet", r.work.folder())
}
