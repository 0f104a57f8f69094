// Package catalog holds the exercises: what is cut out of each stage, what the
// learner is told to do about it, and the hints. The checks that judge the result
// are in stages/internal/exercises/checks.
package catalog

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
)

// Hints is how many hints each part has.
const Hints = 3

// An Exercise is the work that turns a starter back into its stage.
type Exercise struct {
	Stage string
	Goal  string // one sentence
	Parts []Part
}

// A Part is one function for the learner to write or finish.
type Part struct {
	File  string // in the stage's package
	Func  string // such as "Evaluate", or "Table.At" for a method
	Task  string // becomes a comment in the starter, so its lines are short
	Cut   []starter.Edit
	Hints [Hints]string // a question, then the way to go, then nearly the code
}

var all = []Exercise{
	random, material, minimax, alphabeta, piecesquare,
	ordering, quiescence, transposition, parallel, bitboards,
	positional, tuning, pvs, nullmove, reductions, pruning, book, mcts,
}

// For returns the exercise of the stage with a given full name.
func For(stage string) (Exercise, error) {
	i := slices.IndexFunc(all, func(e Exercise) bool { return e.Stage == stage })
	if i < 0 {
		return Exercise{}, fmt.Errorf("%s has no exercise", stage)
	}
	return all[i], nil
}

// Part returns the part that is about a function.
func (e Exercise) Part(function string) (part Part, ok bool) {
	i := slices.IndexFunc(e.Parts, func(p Part) bool { return p.Func == function })
	if i < 0 {
		return Part{}, false
	}
	return e.Parts[i], true
}

// Starter returns the files that the learner begins with, made from the stages'
// source to live in folder, a path from the top of the checkout.
func (e Exercise) Starter(source fs.FS, folder string) (starter.Files, error) {
	files, err := starter.Copy(source, e.Stage, folder)
	if err != nil {
		return nil, err
	}
	for _, part := range e.Parts {
		edits := append(slices.Clone(part.Cut), starter.Note("Your turn: "+part.Task))
		if err := files.Apply(source, e.Stage, starter.Change{File: part.File, Func: part.Func, Edits: edits}); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func cut(edits ...starter.Edit) []starter.Edit { return edits }

func stub(body string) []starter.Edit { return cut(starter.Body(body)) }
