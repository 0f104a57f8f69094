package compare

import (
	"fmt"
	"math"

	"github.com/plybyply/plybyply/shared/internal/chess/notation"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
)

// A Row is one stage's work.
type Row struct {
	Stage           string
	Nodes           uint64
	Stopped         bool // Did the budget end a search? Then it needs more than Nodes and Seconds.
	Seconds         float64
	BranchingFactor float64 // 0 if unknown
	Move, Score     string  // as people read them; empty in a total
	Previous        *Row    // what it is measured against; nil for the first stage
}

func (r *Row) add(record analysis.Record, budget uint64) {
	nodes := record.Nodes
	if record.Stopped {
		// Threads overshoot the budget a little, and never twice by the same amount.
		r.Stopped, nodes = true, min(nodes, budget)
	}
	r.Nodes += nodes
	r.Seconds += record.Seconds
}

// Count returns the nodes as people read them: "38,724", or "more than 250,000".
func (r Row) Count() string {
	if r.Stopped {
		return "more than " + notation.Count(r.Nodes)
	}
	return notation.Count(r.Nodes)
}

// Time returns the time as people read it: "456 ms", or "over 4.20 s".
func (r Row) Time() string {
	if r.Stopped {
		return "over " + analysis.Duration(r.Seconds)
	}
	return analysis.Duration(r.Seconds)
}

// Ratio sets the nodes against the previous stage's: "6.3× fewer", "1.2× more",
// "same" or "over 20× fewer". It is empty if the figures cannot tell.
func (r Row) Ratio() string {
	p := r.Previous
	switch {
	case p == nil:
		return ""
	case r.Nodes == p.Nodes && !r.Stopped && !p.Stopped:
		return "same"
	case r.Nodes == 0 || p.Nodes == 0:
		return ""
	}
	return r.against(float64(r.Nodes), float64(p.Nodes), "fewer", "more")
}

// Speedup is like Ratio, for the time: "52× faster" or "1.2× slower".
func (r Row) Speedup() string {
	if r.Previous == nil || r.Seconds == 0 || r.Previous.Seconds == 0 {
		return ""
	}
	return r.against(r.Seconds, r.Previous.Seconds, "faster", "slower")
}

// against words how ours differs from theirs. A stopped search gives only a lower
// bound, which proves something only if it is the greater figure.
func (r Row) against(ours, theirs float64, less, more string) string {
	factor, word, smallerStopped, greaterStopped := theirs/ours, less, r.Stopped, r.Previous.Stopped
	if ours > theirs {
		factor, word, smallerStopped, greaterStopped = ours/theirs, more, r.Previous.Stopped, r.Stopped
	}
	switch {
	case smallerStopped:
		return ""
	case greaterStopped && factor < 1.1:
		return word
	case greaterStopped:
		return fmt.Sprintf("over %s %s", times(floorFactor(factor)), word)
	case factor < 1.005:
		return "slightly " + word
	case factor < 1.095:
		return fmt.Sprintf("%.2f× %s", factor, word)
	}
	return times(factor) + " " + word
}

// floorFactor rounds down to the figures that times shows, so that a bound stays true.
func floorFactor(factor float64) float64 {
	if factor >= 10 {
		return math.Floor(factor)
	}
	return math.Floor(10*factor) / 10
}

func times(factor float64) string {
	if factor >= 9.95 {
		return notation.Count(uint64(math.Round(factor))) + "×"
	}
	return fmt.Sprintf("%.1f×", factor)
}
