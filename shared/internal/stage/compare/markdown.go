package compare

import (
	"fmt"
	"io"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/cmdline/console"
)

// markdownBar is the length of the longest bar in a Markdown table.
const markdownBar = 16

// WriteMarkdown writes the report as one Markdown table, and what to notice.
func (r Report) WriteMarkdown(w io.Writer) error {
	var out strings.Builder
	writeRow := func(cells []string) { fmt.Fprintf(&out, "| %s |\n", strings.Join(cells, " | ")) }

	headings, rules := []string{"Position", "Stage"}, []string{"---", "---"}
	for _, c := range r.columns() {
		rule := "---"
		if c.numeric {
			rule = "---:"
		}
		headings, rules = append(headings, c.title), append(rules, rule)
	}
	writeRow(append(headings, "Bar"))
	writeRow(append(rules, "---"))

	for _, group := range r.Groups() {
		title := strings.ReplaceAll(console.SafeMarkdown(group.Title), "|", `\|`)
		for _, row := range group.Rows {
			cells := []string{title, row.Stage}
			for _, c := range r.columns() {
				cells = append(cells, c.cell(row))
			}
			writeRow(append(cells, group.bar(row, nodes, markdownBar)))
			title = ""
		}
	}

	fmt.Fprintf(&out, "\n%s\n\n%s\n", r.Notice(), strings.TrimSpace(r.settings()+" "+legend+" "+r.BudgetNote()))
	_, err := io.WriteString(w, out.String())
	return err
}
