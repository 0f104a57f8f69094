package nnue

import (
	"testing"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/internal/stagetest"
)

func BenchmarkSearch(b *testing.B) {
	e, nodes := stagetest.Engine(b, Stage, engine.Options{}), uint64(0)
	for b.Loop() {
		for _, fen := range stagetest.Middlegames {
			nodes += e.Think(b.Context(), stagetest.Game(b, fen), engine.Limits{Nodes: 200_000}).Nodes
		}
		e.NewGame()
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

// BenchmarkEvaluate evaluates the children of a node, one after another, as a search does.
func BenchmarkEvaluate(b *testing.B) {
	for name, e := range map[string]*Evaluator{"plain": NewPlainEvaluator(Builtin()), "vector": NewEvaluator(Builtin())} {
		b.Run(name, func(b *testing.B) {
			position := Stage.Board(stagetest.Game(b, stagetest.Kiwipete))
			moves := position.Moves()
			for i := 0; b.Loop(); i++ {
				position.Play(moves[i%len(moves)])
				e.Evaluate(position)
				position.Undo()
			}
		})
	}
}
