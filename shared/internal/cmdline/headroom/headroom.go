// Package headroom paces the garbage collector for a chess engine.
//
// By default Go collects whenever the heap has doubled. That suits neither of our
// cases. The library's board makes hundreds of megabytes of garbage a second beside
// a tiny heap, so the collector would never rest; and beside a table of a gigabyte,
// a second gigabyte of garbage would pile up first.
package headroom

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// garbage is how many bytes may pile up between collections.
	garbage = 24 << 20
	// smallestHeap is what the runtime takes any smaller heap to be.
	smallestHeap = 4 << 20
)

// Keep holds the garbage between collections at about 24 MB, whatever the size of
// the heap, for the rest of the process. It does nothing if GOGC is set.
func Keep() {
	if os.Getenv("GOGC") == "" {
		adjust(struct{}{})
	}
}

// adjust sets the pace, and arranges to be called again after the next collection.
func adjust(struct{}) {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
	metrics.Read(heap)
	debug.SetGCPercent(percent(heap[0].Value.Uint64(), heap[1].Value.Uint64()))
	runtime.AddCleanup(new([32]byte), adjust, struct{}{})
}

// percent returns the growth to allow a heap of so many live bytes. Those that hold
// pointers are dear to collect around, so they may still double.
func percent(live, withPointers uint64) int {
	return int(max(100*max(garbage, min(withPointers, live))/max(live, smallestHeap), 1))
}
