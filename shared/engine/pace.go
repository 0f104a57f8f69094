package engine

import (
	"time"

	"github.com/plybyply/plybyply/shared/board"
)

// Pace sets the soft limit, past which [Meter.Finished] starts no deeper search, to a
// percentage of what the clock allows an ordinary move. The hard limit stays, and so
// does a fixed time for the move.
func (m *Meter) Pace(percent int) {
	if w := m.watch; w.paced > 0 && !w.midway {
		w.soft = min(w.paced/100*time.Duration(max(0, min(percent, mostPace))), w.hard)
	}
}

// mostPace is a percentage that is sure to reach the hard limit.
const mostPace = 500

// Effort returns the root's best move so far, and the percentage of this depth's nodes,
// on this thread, that went on it. A search that has changed its mind reports 0: the
// meter sees when a move turns out best, but not when its search began.
func (m *Meter) Effort() (move board.Move, percent int) {
	if len(m.rootLine) == 0 {
		return board.NoMove, 0
	}
	if move = m.rootLine[0]; move != m.watch.result.Move {
		return move, 0
	}
	return move, int(100 * (max(m.bestAt, m.finishedAt) - m.finishedAt) / max(m.counters.Nodes-m.finishedAt, 1))
}
