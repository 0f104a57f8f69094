package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/chess/notation"
)

// Notice returns one sentence on what the figures show: the plan's own, unless it
// has none or the budget cut a search short, and else one drawn from the figures.
func (r Report) Notice() string {
	rows := r.Total().Rows
	switch {
	case r.Plan.Notice != "" && r.BudgetNote() == "":
		return r.Plan.Notice
	case len(rows) == 1:
		return fmt.Sprintf("%s has no other stage to be set against here: its count of nodes is %s.", rows[0].Stage, rows[0].Count())
	case len(rows) == 2:
		return r.pairNotice(rows[1])
	}
	return ladderNotice(rows)
}

// BudgetNote states the budget if it stopped a search, and else is empty.
func (r Report) BudgetNote() string {
	var budgets []string
	for i, record := range r.Records {
		budget := notation.Count(r.Plan.budget(r.Plan.Stages[i%len(r.Plan.Stages)]))
		if record.Stopped && !slices.Contains(budgets, budget) {
			budgets = append(budgets, budget)
		}
	}
	if len(budgets) == 0 {
		return ""
	}
	return fmt.Sprintf(`"More than" marks a search that was stopped at its budget of %s nodes; --budget sets another.`,
		strings.Join(budgets, " or "))
}

func (r Report) pairNotice(row Row) string {
	previous := row.Previous
	var work string
	switch ratio := row.Ratio(); {
	case ratio == "same":
		work = fmt.Sprintf("searches as many nodes as %s", previous.Stage)
	case ratio != "":
		work = fmt.Sprintf("searches %s nodes than %s", ratio, previous.Stage)
	case row.Stopped || previous.Stopped:
		return "The budget ran out too soon to tell which stage needs fewer nodes: try a lower --depth or a higher --budget."
	default:
		work = fmt.Sprintf("searches %s nodes to the %s of %s", row.Count(), previous.Count(), previous.Stage)
	}
	clauses := []string{work}
	if speedup := row.Speedup(); speedup != "" && tellsTime(row) {
		clauses = append(clauses, "runs "+speedup)
	}
	if agreement := r.agreement(); agreement != "" {
		clauses = append(clauses, agreement)
	}
	return fmt.Sprintf("%s %s.", row.Stage, list(clauses))
}

// tellsTime reports whether a difference in time is too great to be noise.
func tellsTime(row Row) bool {
	slow, fast := max(row.Seconds, row.Previous.Seconds), min(row.Seconds, row.Previous.Seconds)
	return slow >= 0.02 && slow >= 1.25*fast
}

// agreement says how often two stages that both finished chose alike.
func (r Report) agreement() string {
	var finished, moves, scores int
	counted := r.counted()
	for _, i := range counted {
		before, after := r.recordsOf(i)[0], r.recordsOf(i)[1]
		if before.Stopped || after.Stopped || after.Move == "" {
			continue
		}
		finished++
		if before.Move == after.Move {
			moves++
		}
		if before.Score() == after.Score() {
			scores++
		}
	}

	where := ""
	switch {
	case finished == 0:
		return ""
	case finished < len(counted):
		where = " wherever both finish a search"
	case finished > 1:
		where = " in every position"
	}
	switch {
	case moves == finished && scores == finished:
		return "finds the same move and score" + where
	case scores == finished:
		return "finds the same score" + where
	case moves == finished:
		return "finds the same move" + where
	case moves == 0:
		return "chooses another move" + where
	}
	return fmt.Sprintf("chooses another move in %d of %d positions", finished-moves, finished)
}

// ladderNotice names the stages that save nodes, that spend them, and that gain time without either.
func ladderNotice(rows []Row) string {
	var savers, spenders, clauses []string
	for _, row := range rows[1:] {
		switch ratio := row.Ratio(); {
		case strings.HasPrefix(ratio, "slightly"):
		case strings.HasSuffix(ratio, "fewer"):
			savers = append(savers, row.Stage)
		case strings.HasSuffix(ratio, "more"):
			spenders = append(spenders, row.Stage)
		case ratio == "same" && row.Seconds < row.Previous.Seconds/2 && tellsTime(row):
			clauses = append(clauses, fmt.Sprintf("%s searches as many, %s", row.Stage, row.Speedup()))
		}
	}
	if len(spenders) > 0 {
		clauses = slices.Insert(clauses, 0, "nodes rise at "+list(spenders))
	}
	if len(savers) > 0 {
		clauses = slices.Insert(clauses, 0, "nodes fall at "+list(savers))
	}
	if len(clauses) == 0 {
		return "These figures show no stage to need clearly more or fewer nodes than the one before it."
	}
	sentence := strings.Join(clauses, "; ") + "."
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}

// list joins words as a sentence does: "a, b and c".
func list(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
