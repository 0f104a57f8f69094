package ordering

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// killers holds, for each ply, the last two quiet moves that caused a cutoff.
// A reply that refuted one move will often refute its neighbours too.
type killers [engine.MaxPly]pair

// A pair is the killers of one ply, the newer first.
type pair [2]board.Move

func (k *killers) add(move board.Move, ply int) {
	if move != k[ply][0] {
		k[ply] = pair{move, k[ply][0]}
	}
}

func (k *killers) rank(move board.Move, ply int) int {
	switch move {
	case k[ply][0]:
		return 2 * killerRank
	case k[ply][1]:
		return killerRank
	}
	return 0
}
