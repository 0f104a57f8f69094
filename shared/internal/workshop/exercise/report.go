package exercise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/course"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/trial"
)

// How much of what the learner's code printed is shown.
const (
	printedLines = 20
	printedWidth = 200
)

// A report tells a learner how a check went.
type report struct {
	page
	work   work
	course course.Course
	hints  int // how many were asked for
}

// steps lists the steps, after whatever the code printed on its way through them.
func (r report) steps(v trial.Verdict) {
	if printed := strings.TrimRight(v.Printed, "\r\n"); printed != "" {
		lines := strings.Split(printed, "\n")
		r.heading("The last that your code printed")
		for _, line := range lines[max(len(lines)-printedLines, 0):] {
			r.quote(text.Snip(line, printedWidth, "..."))
		}
	}
	r.heading(r.work.Stage)
	for i, step := range v.Steps {
		mark := r.paint("later  ", text.Faint)
		switch {
		case i < v.Passed:
			mark = r.paint("ok     ", text.FgGreen)
		case i == v.Passed:
			mark = r.paint("not yet", text.FgYellow)
		}
		fmt.Fprintf(r.out, "  %s  %s\n", mark, step.Name)
	}
	r.gap()
}

// failed explains the step that did not pass, with as many hints as were asked for.
func (r report) failed(v trial.Verdict, untouched bool) {
	if untouched {
		r.say("All is set up, and this is still the starter. Here is the first thing to put right.")
		r.gap()
	}
	r.diagram(v.Failure.FEN)
	r.say("%s", v.Failure.Text)
	r.gap()
	defer r.sayIfOutdated(r.work)

	if len(v.Steps) == 0 {
		r.say("That was before the first step, as the package filled its tables. Look at what you last changed of these:")
		for _, part := range r.work.Parts {
			r.quote(part.Func + ", at " + r.work.place(part))
		}
		return
	}
	part, ok := r.work.Part(v.Steps[v.Passed].Func)
	if !ok {
		return
	}
	r.say("Look at %s, at %s", part.Func, r.work.place(part))
	for i, hint := range part.Hints[:r.hints] {
		r.gap()
		r.say("Hint %d: %s", i+1, hint)
	}
	if r.hints > 0 {
		r.gap()
	}
	if stage := number(r.work.Stage); r.hints < catalog.Hints {
		r.say("For a hint: %s --hint %d", workshop("check", stage), r.hints+1)
	} else {
		r.say("For our answer: %s", workshop("diff", stage))
	}
}

// passed says what can be done with the learner's build, which is at player.
func (r report) passed(player string) {
	stages := r.course.Stages
	i := slices.IndexFunc(stages, func(s *engine.Stage) bool { return s.Name == r.work.Stage })
	rival := stages[i]
	if rival.Previous != nil {
		rival = rival.Previous
	}
	rows := [][2]string{
		{"go run ./" + r.work.folder(), "play against it"},
		{"go run ./" + r.work.folder() + " compare", "count its nodes"},
		{workshop("match", player, number(rival.Name)), "see it play " + rival.Name},
		{workshop("diff", number(r.work.Stage)), "see how we wrote it"},
	}
	if i+1 < len(stages) {
		rows = append(rows, [2]string{workshop("exercise", number(stages[i+1].Name)), "go on"})
	}
	r.say("Every step passes. Your engine is %s.", player)
	r.commands(rows...)
}
