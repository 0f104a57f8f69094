package compare

import (
	"context"
	"fmt"
	"io"

	"github.com/plybyply/plybyply/shared/internal/cmdline/console"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
)

// runWithProgress runs a plan and tells w how far it has come: a terminal of each
// search, on one line, and a log of each position.
func runWithProgress(ctx context.Context, plan Plan, w io.Writer) (Report, error) {
	status := analysis.NewStatus(w)
	defer status.Clear()
	return plan.Run(ctx, func(step Step) {
		stages := len(plan.Stages)
		switch {
		case status.Visible():
			status.Show(fmt.Sprintf("search %d of %d: %s, %s, depth %d", step.Done+1, step.Total, step.Stage.Name, step.Case.Name, step.Case.Depth))
		case step.Done%stages == 0:
			fmt.Fprintf(w, "position %d of %d: %s\n", step.Done/stages+1, len(plan.Cases), console.Safe(step.Case.Name))
		}
	})
}

// write writes reports in a format. For programs, their records make one list.
func write(w io.Writer, format string, reports []Report) error {
	var records []analysis.Record
	for _, report := range reports {
		records = append(records, report.Records...)
	}
	switch format {
	case "json":
		return analysis.WriteJSON(w, records)
	case "csv":
		return WriteCSV(w, records)
	}

	for i, report := range reports {
		if i > 0 {
			fmt.Fprintln(w)
		}
		var err error
		if format == "markdown" {
			err = report.WriteMarkdown(w)
		} else {
			err = report.WriteTable(w, Screen{Width: console.Width(w), Color: console.Color(w)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
