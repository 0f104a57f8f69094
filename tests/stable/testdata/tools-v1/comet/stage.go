package main

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	ours "github.com/plybyply/plybyply/stages/04-alphabeta/alphabeta"
)

// Stage tells the commands what this engine is. The workshop looks for it by this name.
var Stage = &engine.Stage{
	Name:       "my-comet",
	Idea:       "a fork of 04-alphabeta",
	Previous:   ours.Stage,
	New:        func(engine.Options) engine.Searcher { return New(evaluator) },
	Explain:    explainer,
	Comparison: engine.Comparison{Depth: ours.Stage.Comparison.Depth, Showcase: ours.Stage.Comparison.Showcase},
}

// evaluator judges positions for the search, and for "eval".
var evaluator engine.Evaluator = Evaluate

// explainer is what "eval" shows. Whatever the evaluator counts and no term names is
// "other", so the total is always the search's own.
func explainer(b board.Board) []engine.Term {
	terms, rest := Explain(b), b.Turn().Sign()*evaluator(b)
	for _, term := range terms {
		rest -= term.White - term.Black
	}
	if rest != 0 {
		terms = append(terms, engine.Term{Name: "other", White: max(rest, 0), Black: max(-rest, 0)})
	}
	return terms
}
