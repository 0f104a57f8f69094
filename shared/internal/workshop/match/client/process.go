package client

import (
	"bufio"
	"errors"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	maxLine   = 64 << 10 // of an engine's output; longer lines are skipped
	maxStderr = 8 << 10  // kept, to say why an engine crashed

	// quitGrace is how long an engine has to quit before it is killed. Some never do.
	quitGrace = 300 * time.Millisecond
)

// A process is a running program, and whatever it starts in turn.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr tail

	// kill ends the program, and with it any read or write that is waiting.
	// Any goroutine may call it.
	kill func()
	// wait kills the program, and returns how it ended.
	wait func() error
}

func startProcess(path string, args []string) (*process, error) {
	p := &process{cmd: exec.Command(path, args...)}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.stderr, quitGrace
	stdin, err := p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	killGroup, err := startGroup(p.cmd)
	if err != nil {
		return nil, err
	}
	p.stdin, p.stdout = stdin, bufio.NewReaderSize(stdout, maxLine)
	p.kill = sync.OnceFunc(func() {
		killGroup()
		_, _ = stdin.Close(), stdout.Close()
	})
	p.wait = sync.OnceValue(func() error {
		p.kill() // First, for after Wait the process's number may be another's.
		return p.cmd.Wait()
	})
	return p, nil
}

// readLine returns the next line, which is good until the next call.
func (p *process) readLine() ([]byte, error) {
	line, err := p.stdout.ReadSlice('\n')
	for errors.Is(err, bufio.ErrBufferFull) {
		line = nil
		_, err = p.stdout.ReadSlice('\n')
	}
	return line, err
}

// end gives the program a moment to exit by itself, and returns how it ended.
func (p *process) end() error {
	defer time.AfterFunc(quitGrace, p.kill).Stop()
	_ = p.stdin.Close()
	_, _ = io.Copy(io.Discard, p.stdout)
	return p.wait()
}

// A tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.text = append(t.text, p...)
	t.text = t.text[max(0, len(t.text)-maxStderr):]
	return len(p), nil
}

// lastWords returns the line that best explains a crash: a Go panic's first, or else the last.
func (t *tail) lastWords() string {
	last := ""
	for line := range strings.Lines(string(t.text)) {
		if line = strings.TrimSpace(line); line != "" {
			last = line
		}
		if strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
			break
		}
	}
	return last
}
