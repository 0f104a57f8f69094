package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
	"github.com/plybyply/plybyply/shared/internal/stage/compare"
)

type compareRequest struct {
	FEN     string   `json:"fen"`
	Stages  []string `json:"stages"`
	Depth   int      `json:"depth"`
	Threads int      `json:"threads"` // 0 means 1
}

// A compareEvent is a "row" for each stage at the depth asked for, then a "point"
// for each stage at each lesser depth, and last "done".
type compareEvent struct {
	Type   string           `json:"type"`
	Record *analysis.Record `json:"record,omitempty"`
	Depth  int              `json:"depth,omitempty"` // that the record's search was asked for

	// A row's figures, worded as on the command line.
	Count   string `json:"count,omitempty"`
	Ratio   string `json:"ratio,omitempty"`
	Time    string `json:"time,omitempty"`
	Speedup string `json:"speedup,omitempty"`
	Move    string `json:"move,omitempty"`
	Score   string `json:"score,omitempty"`

	Notice string `json:"notice,omitempty"` // with the last row
	CSV    string `json:"csv,omitempty"`    // of every search, with "done"
}

func (s *server) compare(ctx context.Context, request compareRequest, send func(compareEvent)) error {
	plan, err := s.plan(request)
	if err != nil {
		return err
	}
	rows, err := s.race(ctx, plan, send)
	if err != nil {
		return err
	}
	points, err := s.growth(ctx, plan, send)
	if err != nil {
		return err
	}
	var csv strings.Builder
	if err := compare.WriteCSV(&csv, slices.Concat(points, rows)); err != nil {
		return err
	}
	send(compareEvent{Type: "done", CSV: csv.String()})
	return nil
}

// plan checks a request, and returns it as a plan with one case.
func (s *server) plan(request compareRequest) (plan compare.Plan, err error) {
	plan.Options.Threads = cmp.Or(request.Threads, 1)
	game, err := s.parseOngoing(gameRequest{FEN: request.FEN})
	if err = cmp.Or(err,
		within("depth", request.Depth, 1, maxDepth),
		within("threads", plan.Options.Threads, 1, runtime.GOMAXPROCS(0)),
		within("the number of stages", len(request.Stages), 1, len(s.course.Stages)+len(s.course.Variants)),
	); err != nil {
		return plan, err
	}

	c := compare.Case{Name: "this position", Game: game, Depth: request.Depth}
	for _, name := range request.Stages {
		stage, err := s.course.Find(name)
		if err != nil {
			return plan, err
		}
		if !slices.Contains(plan.Stages, stage) {
			plan.Stages = append(plan.Stages, stage)
		}
	}
	// A book is opened only where its stage means to show it off, as on the command line.
	last := plan.Stages[len(plan.Stages)-1]
	if showcase, ok := compare.Showcase(last); ok && last.OpenBook != nil && showcase.Game.Start == game.Start {
		c.Showcase = true
	}
	plan.Cases = []compare.Case{c}
	return plan, nil
}

// race measures each stage at the plan's depth.
func (s *server) race(ctx context.Context, plan compare.Plan, send func(compareEvent)) ([]analysis.Record, error) {
	report := compare.Report{Plan: plan}
	for i, stage := range plan.Stages {
		record, err := s.measure(ctx, stage, plan.Cases[0], plan.Options)
		if err != nil {
			return nil, err
		}
		report.Plan.Stages, report.Records = plan.Stages[:i+1], append(report.Records, record)
		row := report.Group(0).Rows[i]
		if p := row.Previous; p != nil {
			report.Records[i].Previous = p.Stage
			if !row.Stopped && !p.Stopped && p.Nodes > 0 {
				report.Records[i].Ratio = float64(row.Nodes) / float64(p.Nodes)
			}
		}
		event := compareEvent{
			Type: "row", Record: &report.Records[i], Depth: plan.Cases[0].Depth,
			Count: row.Count(), Ratio: row.Ratio(), Time: row.Time(), Speedup: row.Speedup(), Move: row.Move, Score: row.Score,
		}
		if i > 0 && i == len(plan.Stages)-1 {
			event.Notice = report.Notice()
		}
		send(event)
	}
	return report.Records, nil
}

// growth measures each stage at each lesser depth, until it can go no deeper.
func (s *server) growth(ctx context.Context, plan compare.Plan, send func(compareEvent)) (records []analysis.Record, err error) {
	spent := map[*engine.Stage]bool{}
	c := plan.Cases[0]
	for c.Depth = 1; c.Depth < plan.Cases[0].Depth; c.Depth++ {
		for _, stage := range plan.Stages {
			if spent[stage] || c.Depth == stage.MaxDepth {
				spent[stage] = true // Its row is the last word.
				continue
			}
			record, err := s.measure(ctx, stage, c, plan.Options)
			if err != nil {
				return nil, err
			}
			spent[stage] = record.Stopped
			records = append(records, record)
			send(compareEvent{Type: "point", Record: &record, Depth: c.Depth})
		}
	}
	return records, nil
}

// measure makes one search, unless it has just been made for somebody else. Each
// search queues by itself, so that a long comparison lets others in between.
func (s *server) measure(ctx context.Context, stage *engine.Stage, c compare.Case, options engine.Options) (analysis.Record, error) {
	key := memoKey{stage, c.Game.Start, c.Depth, options.Threads, c.Showcase}
	record, ok := s.measured.get(key)
	if ok {
		return record, nil
	}
	err := s.races.Do(ctx, func() error {
		if record, ok = s.measured.get(key); ok {
			return nil
		}
		capped, cancel := context.WithTimeout(ctx, maxMeasuring)
		defer cancel()
		report, err := compare.Plan{Stages: []*engine.Stage{stage}, Cases: []compare.Case{c}, Options: options}.Run(capped, nil)
		if errors.Is(err, context.DeadlineExceeded) {
			return fmt.Errorf("%s needs more than %v for depth %d: try a lesser depth", stage.Name, maxMeasuring, c.Depth)
		}
		if err != nil {
			return err
		}
		record = report.Records[0]
		s.measured.put(key, record)
		return nil
	})
	return record, err
}
