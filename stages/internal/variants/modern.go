package variants

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/09-parallel/parallel"
	"github.com/plybyply/plybyply/stages/12-tuning/tuning"
	"github.com/plybyply/plybyply/stages/13-pvs/pvs"
	"github.com/plybyply/plybyply/stages/19-history/history"
	"github.com/plybyply/plybyply/stages/20-singular/singular"
	"github.com/plybyply/plybyply/stages/21-clock/clock"
	"github.com/plybyply/plybyply/stages/22-nnue/nnue"
)

// searches are the variants of stages 19 and 20 that search another tree.
var searches = []*engine.Stage{
	vary(history.Stage, "no-penalties", "no penalty for the moves that failed", learnerWithout(penalties)),
	vary(history.Stage, "no-continuation", "no history of replies and sequels", learnerWithout(continuations)),
	vary(history.Stage, "no-capture-history", "no history of captures", learnerWithout(captureHistory)),
	vary(history.Stage, "no-steering", "history for the order of moves only", learnerWithout(steering)),
	vary(history.Stage, "no-correction", "the evaluation never corrected", learnerWithout(corrections)),
	vary(history.Stage, "forgetful", "all history forgotten after each move", pvs.Rooted(history.New, tuning.Evaluate)),

	vary(singular.Stage, "no-singular", "no search for a rival to the table's move", spenderWithout(extensions)),
	vary(singular.Stage, "no-improving", "every node taken to be improving", spenderWithout(improving)),
	vary(singular.Stage, "no-unexplored", "full depth for a node with no move in the table", spenderWithout(unexplored)),
	vary(singular.Stage, "no-horizon-table", "no table past the horizon", spenderWithout(horizonTable)),
	vary(singular.Stage, "timid", "stage 19's margins", spenderWithout(boldMargins)),
}

// timings are the variants that search their stage's very tree to any depth, in another time.
var timings = []*engine.Stage{
	vary(singular.Stage, "no-stored-evaluation", "every evaluation worked out afresh", spenderWithout(storedEvaluation)),

	paced("no-stability", "no heed to how long the best move has stood", clock.ByEffort, clock.ByFall),
	paced("no-effort", "no heed to the best move's share of the nodes", clock.ByStability, clock.ByFall),
	paced("no-fall", "no heed to a falling score", clock.ByStability, clock.ByEffort),

	networked("plain-go", "plain Go in place of vector instructions", func(n *nnue.Network) engine.Evaluator {
		return nnue.NewPlainEvaluator(n).Evaluate
	}),
	networked("from-scratch", "every sum added up afresh", func(n *nnue.Network) engine.Evaluator {
		e := nnue.NewEvaluator(n)
		return func(b board.Board) int { e.Forget(); return e.Evaluate(b) }
	}),
}

// paced is stage 21 with only two of its reasons to take more or less time.
func paced(name, idea string, first, second func(clock.Doubt) int) *engine.Stage {
	pace := func(d clock.Doubt) int { return clock.Usual * first(d) * second(d) / (100 * 100) }
	return vary(clock.Stage, name, idea, func(o engine.Options) engine.Searcher {
		return clock.NewRoot(o, pace, func(table *transposition.Table) parallel.Member { return singular.New(tuning.Evaluate, table) })
	})
}

// networked is stage 22 with another way to run its built-in network.
func networked(name, idea string, evaluator func(*nnue.Network) engine.Evaluator) *engine.Stage {
	stage := vary(nnue.Stage, name, idea, func(o engine.Options) engine.Searcher {
		return clock.NewRoot(o, clock.Pace, func(table *transposition.Table) parallel.Member {
			return singular.New(evaluator(nnue.Builtin()), table)
		})
	})
	stage.OpenNet = nil
	return stage
}
