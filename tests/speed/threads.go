package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
)

// stampede starts a goroutine for every move, however many threads it is given, so
// it is timed against stage 09 and not against itself.
const stampede = stage09 + "/goroutine-per-move"

// The sides of a duel of two threads against one.
const (
	twoThreads = iota
	oneThread
)

// threads sets two threads against one, for stages 09 and 10 and for their variants.
func (b bench) threads(ctx context.Context) (figures []Figure, err error) {
	if runtime.GOMAXPROCS(0) < 2 {
		return nil, fmt.Errorf("%w: it needs two cores", errSkipped)
	}
	fens, err := b.middlegames(ctx)
	if err != nil {
		return nil, err
	}
	library, err := b.threadsOf(ctx, stage09, fens, b.size.library)
	if err != nil {
		return nil, err
	}
	bitboard, err := b.threadsOf(ctx, stage10, fens, b.size.bitboard)
	return slices.Concat(library, bitboard), err
}

func (b bench) threadsOf(ctx context.Context, stage string, fens []string, depth int) (figures []Figure, err error) {
	var names []string
	duels := map[string]duel{}
	err = inTurn(b.rounds, len(fens), func(round, position, side int) error {
		var records []record
		err := b.ask(ctx, &records, workshop, "compare", stage, "--variants", "--fen", fens[position],
			"--depth", strconv.Itoa(depth), "--threads", strconv.Itoa(2-side), "--budget", "2000000000")
		for _, r := range records {
			if r.Stopped {
				return errors.New(r.Stage + " did not reach the depth")
			}
			if duels[r.Stage] == nil {
				names, duels[r.Stage] = append(names, r.Stage), make(duel, b.rounds)
			}
			duels[r.Stage].add(round, side, work{r.Nodes, r.Seconds})
		}
		return err
	})

	for _, name := range names {
		if name == stampede {
			figures = append(figures, across(duels[stage], duels[name], twoThreads).figure(Figure{
				ID: "variant/" + name, Title: "Stage 09 against " + name,
				Method: fmt.Sprintf("Time to depth %d, summed over %d middlegames, with stage 09 on two threads and the variant on every core.", depth, len(fens)),
			}, byTime, stage, name))
			continue
		}

		// Stage 10's variants each undo one change, so the same searches show what it bought.
		if stage == stage10 && name != stage {
			figures = append(figures, across(duels[stage], duels[name], oneThread).figure(Figure{
				ID: "variant/" + name, Title: "Stage 10 against " + name,
				Method: fmt.Sprintf("Time to depth %d on one thread, summed over %d middlegames.", depth, len(fens)),
			}, byTime, stage, name))
			continue
		}

		figure := Figure{
			ID: "threads/" + name, Title: "Two threads against one: " + name,
			Method: fmt.Sprintf("Time to depth %d, summed over %d middlegames.", depth, len(fens)),
		}
		if name == stage { // A variant is there to be beaten.
			figure.AtLeast = 1.5
		}
		figures = append(figures, duels[name].figure(figure, byTime, "2 threads", "1 thread"))
	}
	return figures, err
}

// across returns the duel of two stages on so many threads, given each one's duel of two threads against one.
func across(ours, theirs duel, side int) duel {
	d := make(duel, len(ours))
	for round := range d {
		d[round] = [2]work{ours[round][side], theirs[round][side]}
	}
	return d
}
