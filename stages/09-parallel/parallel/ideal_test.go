package parallel_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
	"github.com/plybyply/plybyply/stages/internal/stagetest"
)

// On synctest's clock an evaluation takes one tick and all else is free, however busy
// the machine is. So this measures the algorithm alone: extra nodes, and waiting.
func TestIdealCoresSaveTime(t *testing.T) {
	stage := *bitboards.Stage
	stage.New = func(o engine.Options) engine.Searcher {
		return parallel.New(func(b board.Board) int {
			time.Sleep(time.Microsecond)
			return bitboards.Evaluate(b)
		}, bitboards.Key, transposition.TableFor(o), o.Threads)
	}
	synctest.Test(t, func(t *testing.T) {
		run := func(threads int) (seconds, nodes float64) {
			for _, fen := range stagetest.Middlegames {
				e := stagetest.Engine(t, &stage, engine.Options{Threads: threads, HashMB: 1})
				found := e.Think(t.Context(), stagetest.Game(t, fen), engine.Limits{Depth: 4})
				seconds, nodes = seconds+found.Elapsed.Seconds(), nodes+float64(found.Nodes)
			}
			return seconds, nodes
		}
		aloneSeconds, aloneNodes := run(1)
		for _, threads := range []int{2, 4} {
			seconds, nodes := run(threads)
			t.Logf("%d ideal cores: %.2f times as fast, for %.2f times the nodes", threads, aloneSeconds/seconds, nodes/aloneNodes)
			assert.Greater(t, aloneSeconds/seconds, 1.4)
		}
	})
}
