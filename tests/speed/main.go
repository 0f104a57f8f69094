// Speed takes the course's speed figures from the built binaries, each as a ratio
// of two things timed in turn, so that a noisy machine slows both alike.
//
//	make build
//	go run ./tests/speed --json docs/data/speed.json
//
// It is a measurement and not a test: it fails if two sides disagree on what they
// counted, but never because one was slow.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

// A bench is what every measurement needs to know.
type bench struct {
	bin       string   // the folder of our binaries
	stockfish string   // empty if it is not installed
	peers     []string // other UCI engines
	rivals    []string // those that stage 22 is set against
	rounds    int
	size      size
	log       io.Writer
}

// A size says how much work each measurement does.
type size struct {
	perftDepths       [2]int        // from the start and from Kiwipete
	positions         int           // how many of the middlegames
	moveTime          time.Duration // for each position, against a peer
	library, bitboard int           // depths to search to, on each board
	memoryTime        time.Duration
	starts            int
}

var (
	full  = size{[2]int{6, 5}, len(middlegames), 300 * time.Millisecond, 5, 7, 20 * time.Second, 15}
	quick = size{[2]int{3, 2}, 2, 20 * time.Millisecond, 1, 2, 100 * time.Millisecond, 1}
)

// A measurement is one row, or a few, of the table.
type measurement struct {
	name string
	take func(bench, context.Context) ([]Figure, error)
}

var measurements = []measurement{
	{"perft", bench.perft},
	{"tree", bench.tree},
	{"steps", bench.steps},
	{"peer", bench.peer},
	{"rival", bench.rival},
	{"network", bench.network},
	{"threads", bench.threads},
	{"variants", bench.variants},
	{"memory", bench.memory},
	{"startup", bench.startup},
	{"mate", bench.mate},
}

// errSkipped is wrapped by a measurement that this machine cannot take.
var errSkipped = errors.New("skipped")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

const usage = `speed: time the built binaries side by side. Run it on an idle machine.

Examples:
  go run ./tests/speed
  go run ./tests/speed --only perft,tree --rounds 5
  go run ./tests/speed --peer path/to/engine --json docs/data/speed.json

Flags:
`

// run runs a command line, and returns the exit status.
func run(ctx context.Context, args []string, out, log io.Writer) int {
	var names []string
	for _, m := range measurements {
		names = append(names, m.name)
	}
	b := bench{size: full, log: log}
	flags := pflag.NewFlagSet("speed", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { fmt.Fprint(out, usage, flags.FlagUsagesWrapped(100)) }
	only := flags.StringSlice("only", names, "the `NAMES` of the measurements to take")
	flags.StringArrayVar(&b.peers, "peer", nil, "`PATH` of a UCI engine to set stage 10's nodes a second against; may be repeated")
	flags.StringArrayVar(&b.rivals, "rival", nil, "`PATH` of one to set stage 22's against; may be repeated")
	flags.StringVar(&b.stockfish, "stockfish", findStockfish(), "`PATH` of Stockfish, for perft")
	flags.StringVar(&b.bin, "bin", "bin", "`FOLDER` of the built binaries")
	flags.IntVar(&b.rounds, "rounds", 3, "take each figure `N` times, and report the median")
	isQuick := flags.Bool("quick", false, "do very little work: this checks the set-up, and the figures mean nothing")
	jsonFile := flags.String("json", "", "also write the figures to `FILE`")

	err := flags.Parse(args)
	unknown := slices.IndexFunc(*only, func(name string) bool { return !slices.Contains(names, name) })
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return 0
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("want only flags, but was given %q", flags.Arg(0))
	case unknown >= 0:
		err = fmt.Errorf("there is no measurement %q; they are %s", (*only)[unknown], strings.Join(names, ", "))
	case b.rounds < 1:
		err = errors.New("--rounds must be at least 1")
	case *isQuick && *jsonFile != "":
		err = errors.New("the figures of --quick are not worth keeping: leave out --json")
	default:
		err = b.checkPrograms()
	}
	if err != nil {
		fmt.Fprintln(log, "speed:", err)
		return 2
	}

	if *isQuick {
		b.size = quick
	}
	figures, err := b.takeAll(ctx, *only)
	writeTable(out, figures) // Even after an error: what was measured is not lost.
	if err == nil && *jsonFile != "" {
		err = writeJSON(*jsonFile, figures)
	}
	if err != nil {
		fmt.Fprintln(log, "speed:", err)
		return 1
	}
	return 0
}

// takeAll takes the named measurements. One that fails does not stop the others.
func (b bench) takeAll(ctx context.Context, names []string) ([]Figure, error) {
	var figures []Figure
	var failures error
	for _, m := range measurements {
		if !slices.Contains(names, m.name) {
			continue
		}
		fmt.Fprintf(b.log, "%s...\n", m.name)
		taken, err := m.take(b, ctx)
		switch {
		case ctx.Err() != nil:
			return figures, ctx.Err()
		case errors.Is(err, errSkipped):
			fmt.Fprintf(b.log, "  %v\n", err)
		case err != nil:
			failures = errors.Join(failures, fmt.Errorf("%s: %w", m.name, err))
		default:
			figures = append(figures, taken...)
		}
	}
	return figures, failures
}
