// Load fills the classroom with players, and reports how well it served them.
// It starts a server of its own on loopback for each run, and stops by itself.
//
//	go build -o bin/ ./stages/workshop
//	go run ./tests/load
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/spf13/pflag"
)

// classSize is the number of players that the classroom is meant for.
const classSize = 40

// Bounds on a run.
const (
	maxPlayers  = 1000
	maxDuration = 10 * time.Minute
)

type options struct {
	workshop                     string
	duration, interval, movetime time.Duration
}

func main() {
	var o options
	pflag.StringVar(&o.workshop, "workshop", filepath.Join("bin", "workshop"), "the `FILE` of the workshop binary")
	pflag.DurationVar(&o.duration, "duration", time.Minute, "how long each run lasts")
	pflag.DurationVar(&o.interval, "interval", 5*time.Second, "how often each player moves")
	pflag.DurationVar(&o.movetime, "movetime", 500*time.Millisecond, "how long each asks the stage to think")
	sizes := pflag.IntSlice("players", []int{classSize, 10 * classSize}, "the sizes of the rooms")
	pflag.Parse()
	if len(*sizes) == 0 || slices.Min(*sizes) < 1 || slices.Max(*sizes) > maxPlayers ||
		min(o.duration, o.interval) < 100*time.Millisecond || max(o.duration, o.interval) > maxDuration {
		fmt.Fprintf(os.Stderr, "load: want 1 to %d players, and a duration and an interval from 100ms to %v\n", maxPlayers, maxDuration)
		os.Exit(2)
	}

	report, err := runAll(o, *sizes)
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
	fmt.Print(report)
}

// runAll runs each size of room twice, and returns a table in Markdown.
func runAll(o options, sizes []int) (report string, err error) {
	rows := table.NewWriter()
	rows.AppendHeader(table.Row{"Players", "Moving", "Replies", "Refusals", "Errors", "Mix-ups", "Median", "95th percentile", "Peak memory"})
	for _, players := range sizes {
		for _, moving := range []string{"in turn", "all at once"} {
			fmt.Fprintf(os.Stderr, "%d players, moving %s, for %v\n", players, moving, o.duration)
			s := scenario{players, moving == "all at once"}
			t, err := s.run(o)
			if err != nil {
				return "", err
			}
			peak := "unknown"
			if t.peakMB > 0 {
				peak = fmt.Sprintf("%.0f MB", t.peakMB)
			}
			seconds := func(percent float64) string { return fmt.Sprintf("%.2f s", t.percentile(percent).Seconds()) }
			rows.AppendRow(table.Row{players, moving, len(t.waits), t.refusals, t.errors, t.mixUps, seconds(50), seconds(95), peak})
		}
	}
	return fmt.Sprintf("%s\n\nEach player moved every %v for %v, and asked for %v of thinking. The server and the players shared %d cores.\n",
		rows.RenderMarkdown(), o.interval, o.duration, o.movetime, runtime.NumCPU()), nil
}
