package headroom

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestPercent(t *testing.T) {
	assert.Equal(t, 600, percent(1<<20, 1<<20), "a tiny heap")
	assert.Equal(t, 2, percent(1<<30, 1<<20), "a big table")
	assert.Equal(t, 100, percent(200<<20, 300<<20), "a heap of pointers")
}

func TestKeepFollowsTheHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	Keep()
	table := make([]uint64, 240<<20/8)
	assert.Eventually(t, func() bool {
		runtime.GC()
		pace := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(pace)
		return pace[0].Value.Uint64() <= 10
	}, time.Minute, 10*time.Millisecond)
	runtime.KeepAlive(table)
}
