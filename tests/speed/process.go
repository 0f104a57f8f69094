package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// patience is how long any one answer may take, beyond the time that was asked for.
const patience = 2 * time.Minute

// A process is a running program that we talk to.
type process struct {
	name string // what it calls itself in UCI, or else its file's name
	cmd  *exec.Cmd
	in   io.Writer
	out  *bufio.Reader
}

// start starts a program. The caller must end it.
func start(ctx context.Context, path string, args ...string) (*process, error) {
	cmd := exec.CommandContext(ctx, path, args...)
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &process{name: filepath.Base(path), cmd: cmd, in: in, out: bufio.NewReader(out)}, nil
}

// startUCI starts an engine and waits for its uciok. The caller must end it.
func startUCI(ctx context.Context, path string, args ...string) (*process, error) {
	p, err := start(ctx, path, args...)
	if err != nil {
		return nil, err
	}
	lines, _, err := p.ask("uci", "uciok", 0)
	if err != nil {
		p.end()
		return nil, err
	}
	for _, line := range lines {
		if name, ok := strings.CutPrefix(line, "id name "); ok {
			p.name = name
		}
	}
	return p, nil
}

// end kills the process, since not every engine obeys quit, and returns what it used.
func (p *process) end() *os.ProcessState {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait() // It can only say that the process was killed.
	return p.cmd.ProcessState
}

// ask sends a command that should take about so long, and returns the lines that
// answer it, as far as the one that starts with last, and the seconds that they took.
func (p *process) ask(command, last string, about time.Duration) (lines []string, seconds float64, err error) {
	defer p.deadline(about + patience)()
	began := time.Now()
	if _, err := fmt.Fprintln(p.in, command); err != nil {
		return nil, 0, fmt.Errorf("%s: %w", p.name, err)
	}
	for {
		line, err := p.out.ReadString('\n')
		if err != nil {
			return nil, 0, fmt.Errorf("%s ended, or fell silent, before it said %q", p.name, last)
		}
		if lines = append(lines, strings.TrimSpace(line)); strings.HasPrefix(line, last) {
			return lines, time.Since(began).Seconds(), nil
		}
	}
}

// deadline kills the process after d, unless cancel is called first.
func (p *process) deadline(d time.Duration) (cancel func()) {
	timer := time.AfterFunc(d, func() { _ = p.cmd.Process.Kill() })
	return func() { timer.Stop() }
}

// setUp readies an engine for a position, with nothing remembered of the last.
func (p *process) setUp(fen string) error {
	_, _, err := p.ask("ucinewgame\nposition fen "+fen+"\nisready", "readyok", 0)
	return err
}

// lastInfo returns the numbers that follow the given words, on the last info line that has them all.
func lastInfo(lines []string, words ...string) (values []float64, ok bool) {
	for _, line := range slices.Backward(lines) {
		fields := strings.Fields(line)
		if len(fields) < 2 || fields[0] != "info" || fields[1] == "string" {
			continue
		}
		values = nil
		for _, word := range words {
			if i := slices.Index(fields[:len(fields)-1], word); i >= 0 {
				if value, err := strconv.ParseFloat(fields[i+1], 64); err == nil {
					values = append(values, value)
				}
			}
		}
		if len(values) == len(words) {
			return values, true
		}
	}
	return nil, false
}
