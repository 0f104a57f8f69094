package grade

import (
	"context"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/trial"
	"github.com/plybyply/plybyply/shared/internal/workshop/handin"
	"github.com/plybyply/plybyply/shared/internal/workshop/own"
)

// A marker marks some exercises.
type marker struct {
	checkout  own.Checkout
	exercises []catalog.Exercise
	rules     handin.Rules
	terms     exercise.Terms
}

// markAll returns a mark for each learner in each exercise, learner by learner.
func (m *marker) markAll(ctx context.Context, handIns []handin.HandIn, workers int, status analysis.Status) ([]exercise.Mark, error) {
	bar := status.Bar("marking", len(handIns)*len(m.exercises))
	defer status.Clear()
	steps := make([][]trial.Step, len(m.exercises))
	for i, e := range m.exercises {
		var err error
		if steps[i], err = exercise.StepsOf(ctx, m.checkout, e.Stage); err != nil {
			return nil, err
		}
	}

	marks := make([]exercise.Mark, len(handIns)*len(m.exercises))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := range marks {
		h, n := handIns[i/len(m.exercises)], i%len(m.exercises)
		group.Go(func() error {
			v, err := m.judge(ctx, h, m.exercises[n])
			if err != nil {
				v, err = exercise.Unjudged(err)
			}
			marks[i] = exercise.NewMark(h.Learner, m.exercises[n].Stage, v, steps[n])
			bar()
			return err
		})
	}
	return marks, group.Wait()
}

func (m *marker) judge(ctx context.Context, h handin.HandIn, e catalog.Exercise) (trial.Verdict, error) {
	scratch, err := os.MkdirTemp("", "plybyply-hand-in")
	if err != nil {
		return trial.Verdict{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // A leftover is no reason to fail the learner.
	files, err := h.Read()
	if err != nil {
		return trial.Verdict{}, err
	}
	w, err := m.rules.Admit(files, e, m.checkout, scratch)
	if err != nil {
		return trial.Verdict{}, err
	}
	return exercise.Judge(ctx, w, e, m.terms)
}
