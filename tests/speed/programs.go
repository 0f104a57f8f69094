package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
)

// Our binaries.
const (
	stage09  = "09-parallel"
	stage10  = "10-bitboards"
	workshop = "workshop"
)

// path returns where one of our binaries is.
func (b bench) path(name string) string {
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	path := filepath.Join(b.bin, name)
	if abs, err := filepath.Abs(path); err == nil {
		return abs // A bare name would be looked for on PATH.
	}
	return path
}

// findStockfish returns Stockfish's path, or "". Debian puts it in a folder that is often not on PATH.
func findStockfish() string {
	for _, candidate := range []string{"stockfish", "/usr/games/stockfish"} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return ""
}

// checkPrograms fails at once if a program is missing, and not minutes into the run.
func (b bench) checkPrograms() error {
	for _, name := range []string{stage09, stage10, workshop} {
		if _, err := exec.LookPath(b.path(name)); err != nil {
			return fmt.Errorf("%s is not in %s: run make build, or name another folder with --bin", name, b.bin)
		}
	}
	for _, path := range slices.Concat(b.peers, b.rivals, []string{b.stockfish}) {
		if _, err := exec.LookPath(path); path != "" && err != nil {
			return err
		}
	}
	return nil
}

// A record is what we need of the JSON that search and compare print.
type record struct {
	Stage   string  `json:"stage"`
	FEN     string  `json:"fen"`
	Move    string  `json:"move"`
	ScoreCP int     `json:"score_cp"`
	Mate    int     `json:"mate"`
	Nodes   uint64  `json:"nodes"`
	Seconds float64 `json:"seconds"`
	Stopped bool    `json:"stopped"`
}

// ask runs one of our binaries, and reads the JSON that it prints into answer.
func (b bench) ask(ctx context.Context, answer any, name string, args ...string) error {
	var log bytes.Buffer
	cmd := exec.CommandContext(ctx, b.path(name), append(args, "--format", "json")...)
	cmd.Stderr = &log
	out, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("%s %s: %w\n%s", name, args[0], err, bytes.TrimSpace(log.Bytes()))
	}
	return json.Unmarshal(out, answer)
}

// search searches a position on one thread, in a process of its own.
func (b bench) search(ctx context.Context, stage, fen string, depth int) (record, error) {
	var r record
	err := b.ask(ctx, &r, stage, "search", "--fen", fen, "--depth", strconv.Itoa(depth))
	return r, err
}
