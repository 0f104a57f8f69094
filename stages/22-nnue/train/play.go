package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/21-clock/clock"
	"github.com/plybyply/plybyply/stages/22-nnue/internal/selfplay"
	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
	"github.com/plybyply/plybyply/stages/internal/tool"
)

const (
	usualNodes = 500
	mostNodes  = 10_000_000
)

type playCommand struct {
	net                string
	noNet              bool
	positions, threads int
	nodes, seed        uint64
}

func declarePlay(flags *pflag.FlagSet) *playCommand {
	c := new(playCommand)
	flags.IntVar(&c.positions, "positions", 1_000_000, "stop once the file has `N` positions")
	flags.Uint64Var(&c.seed, "seed", 1, "seed `N` for the openings: give each laptop its own")
	flags.Uint64Var(&c.nodes, "nodes", usualNodes, "for each move, finish the depth that passes `N` nodes")
	flags.StringVar(&c.net, "net", "", "play with the network in `FILE`, and not the built-in one")
	flags.BoolVar(&c.noNet, "no-net", false, "play as stage 21 does, with no network")
	flags.IntVar(&c.threads, "threads", runtime.NumCPU(), "play `N` games at once, which changes none of them")
	return c
}

func (c *playCommand) run(ctx context.Context, files []string, out, progress io.Writer) (err error) {
	switch {
	case len(files) != 1:
		return tool.Usagef("play needs the name of one file")
	case c.positions < 1 || c.positions > mostSamples:
		return tool.Usagef("--positions must be from 1 to %d", mostSamples)
	case c.nodes < 1 || c.nodes > mostNodes:
		return tool.Usagef("--nodes must be from 1 to %d", mostNodes)
	case c.noNet && c.net != "":
		return tool.Usagef("give --net or --no-net, not both")
	}
	engines, player, err := c.players()
	if err != nil {
		return tool.Usage(err)
	}
	file, err := selfplay.Open(files[0], selfplay.Shard{Seed: c.seed, Nodes: c.nodes, Player: player})
	if err != nil {
		return tool.Usage(err)
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	t := &tally{out: progress, wanted: c.positions}
	if err := file.Fill(ctx, engines, c.positions, t.note); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s has %d positions from %d games\n", files[0], t.positions, t.games)
	if ctx.Err() != nil {
		return errors.New("stopped; the same command goes on from here")
	}
	return nil
}

// players returns an engine for each thread, and a checksum of how they play.
func (c *playCommand) players() (engines []*engine.Engine, player uint32, err error) {
	if err := checkThreads(c.threads); err != nil {
		return nil, 0, err
	}
	stage, player := nnue.Stage, uint32(0)
	switch {
	case c.noNet:
		stage = clock.Stage
	case c.net == "":
		player = checksum(nnue.Builtin())
	default:
		net, err := nnue.Open(c.net)
		if err != nil {
			return nil, 0, err
		}
		player = checksum(net)
	}
	for range c.threads {
		e, err := engine.New(stage, engine.Options{HashMB: 1, NetFile: c.net})
		if err != nil {
			return nil, 0, err
		}
		engines = append(engines, e)
	}
	return engines, player, nil
}

// checksum leaves out the file's own, with which every file would have the same.
func checksum(net *nnue.Network) uint32 {
	data := net.Encode()
	return crc32.ChecksumIEEE(data[:len(data)-crc32.Size])
}

func checkThreads(threads int) error {
	if threads < 1 || threads > engine.MaxThreads {
		return tool.Usagef("--threads must be from 1 to %d", engine.MaxThreads)
	}
	return nil
}

// A tally reports on the games now and then.
type tally struct {
	out              io.Writer
	wanted           int
	games, positions int
	atFirst          int
	began, said      time.Time
}

func (t *tally) note(games, positions int) {
	t.games, t.positions = games, positions
	if t.began.IsZero() {
		t.began, t.said, t.atFirst = time.Now(), time.Now(), positions
	}
	if time.Since(t.said) < 10*time.Second || positions == t.atFirst {
		return
	}
	t.said = time.Now()
	rate := float64(positions-t.atFirst) / time.Since(t.began).Seconds()
	left := time.Duration(float64(max(0, t.wanted-positions))/rate) * time.Second
	fmt.Fprintf(t.out, "%d of %d positions, %.0f a second, %v to go\n", positions, t.wanted, rate, left)
}
