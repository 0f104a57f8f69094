//go:build unix

package match

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/internal/cmdline/command"
)

// A tripwire is a writer that acts when it is shown some text.
type tripwire struct {
	text string
	trip func()
}

func (w tripwire) Write(p []byte) (int, error) {
	if strings.HasPrefix(string(p), w.text) {
		w.trip()
	}
	return len(p), nil
}

func TestAnInterruptKeepsTheGamesAndEndsEveryProcess(t *testing.T) {
	dir, pids := t.TempDir(), t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	status, out := run(ctx, tripwire{"3/1000", interrupt}, fake("immortal", "arg="+pids), fake("wrapper", "arg="+pids),
		"--games", "1000", "--depth", "1", "--concurrency", "2", "--draw", "0,1,0",
		"--pgn", filepath.Join(dir, "games.pgn"), "--results", filepath.Join(dir, "r.json"))
	assert.Equal(t, command.Failed, status)

	m, _ := kept(t, dir)
	assert.GreaterOrEqual(t, m.Games(), 3)
	assert.False(t, m.Finished)
	assert.Empty(t, m.Forfeits(), "an engine that we kill has not crashed")
	assert.Equal(t, summary(m), out)

	engines, err := os.ReadDir(pids)
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(engines), 4)
	for _, pid := range engines {
		assert.Eventually(t, func() bool { return !alive(pid.Name()) }, time.Minute, 10*time.Millisecond)
	}
}

// alive reports whether a process is running. An orphan may linger as a zombie, which does not count.
func alive(pid string) bool {
	if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err == nil {
		return !strings.Contains(string(stat), ") Z ")
	}
	return exec.Command("sh", "-c", "kill -0 "+pid).Run() == nil
}
