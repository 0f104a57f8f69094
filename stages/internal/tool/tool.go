// Package tool is the command line of the programs that make a stage's data: tune and train.
package tool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A Command does its work on the arguments that are not flags.
type Command func(ctx context.Context, args []string, out, progress io.Writer) error

// A Tool is a program with several commands.
type Tool struct {
	Name, Usage string
	Commands    map[string]func(*pflag.FlagSet) Command // each declares its flags
}

// Run runs a command line.
func (t Tool) Run(ctx context.Context, args []string, out, progress io.Writer) error {
	if len(args) == 0 || slices.Contains([]string{"help", "--help", "-h"}, args[0]) {
		fmt.Fprint(out, t.Usage)
		return nil
	}
	declare, ok := t.Commands[args[0]]
	if !ok {
		return Usagef("there is no command %q: want one of %s", args[0], strings.Join(slices.Sorted(maps.Keys(t.Commands)), ", "))
	}
	flags := pflag.NewFlagSet(t.Name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Fprintf(out, "%s\nFlags:\n%s", t.Usage, flags.FlagUsages()) }
	command := declare(flags)
	if err := flags.Parse(args[1:]); errors.Is(err, pflag.ErrHelp) {
		return nil
	} else if err != nil {
		return Usage(plainly(err))
	}
	return command(ctx, flags.Args(), out, progress)
}

// plainly rewords the complaint about a flag's value.
func plainly(err error) error {
	bad, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	want := map[string]string{"bool": "true or false", "float64": "a number"}[bad.GetFlag().Value.Type()]
	return fmt.Errorf("--%s: want %s, not %.40q", bad.GetFlag().Name, cmp.Or(want, "a whole number in plain digits"), bad.GetValue())
}

// Main runs the program's own command line, and returns its exit status.
func (t Tool) Main(ctx context.Context) int {
	err := t.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if err == nil {
		return 0
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", t.Name, err)
	if IsUsage(err) {
		return 2
	}
	return 1
}

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usage marks err as a mistake in the command line, or in a file that it names.
func Usage(err error) error { return usageError{err} }

// Usagef is [Usage] for a new error.
func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// IsUsage reports whether err is such a mistake.
func IsUsage(err error) bool { return errors.As(err, new(usageError)) }
