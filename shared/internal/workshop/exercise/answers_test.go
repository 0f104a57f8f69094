package exercise

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/catalog"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/starter"
	"github.com/plybyply/plybyply/shared/internal/workshop/exercise/trial"
)

const checkout = "../../../.."

var source = os.DirFS(filepath.Join(checkout, "stages"))

// patience is for a check that should end by itself, on however slow a machine.
const patience = 5 * time.Minute

// An answer is a stage as some learner might write it: ours, with changes.
type answer struct {
	stage, name string
	says        string // part of the message that it must get; empty if it is right
	changes     []starter.Change
	limit       time.Duration
}

func right(stage, name string, changes ...starter.Change) answer {
	return answer{stage, name, "", changes, patience}
}

func wrong(stage, name, says string, changes ...starter.Change) answer {
	return answer{stage, name, says, changes, patience}
}

// endless returns an answer that only the time limit stops.
func endless(stage, name string, changes ...starter.Change) answer {
	return answer{stage, name, "still running after 1s", changes, time.Second}
}

// in returns a maker of changes to one function.
func in(file, function string) func(...starter.Edit) starter.Change {
	return func(edits ...starter.Edit) starter.Change {
		return starter.Change{File: file, Func: function, Edits: edits}
	}
}

var (
	swap    = starter.Replace
	rewrite = starter.Statement
	body    = starter.Body
)

func drop(prefix string) starter.Edit { return starter.Statement(prefix, "") }

func stageNames(t *testing.T) []string {
	names, err := fs.Glob(source, "[0-9][0-9]-*")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	return names
}

// A hearing is a subject, and what must be true of its verdict.
type hearing struct {
	trial.Subject
	name   string
	limit  time.Duration
	expect func(*testing.T, trial.Verdict)
}

// TestAnswers tries every stage's starter, its solution, and the answers that
// learners give. To spare the linker they are all in very few programs.
func TestAnswers(t *testing.T) {
	answers := slices.Concat(firstAnswers(), secondAnswers(), bonusAnswers())
	programs := map[bool][]hearing{}
	for _, stage := range stageNames(t) {
		exercise, err := catalog.For(stage)
		require.NoError(t, err)

		// Every copy of stage 10 fills its tables at start-up, so they are kept apart.
		slowToStart := stage == "10-bitboards"
		hearings, mistakes := []hearing{starterOf(t, exercise)}, 0
		for i, a := range append([]answer{right(stage, "solution")}, answers...) {
			if a.stage == stage {
				hearings = append(hearings, a.hearing(t, exercise, fmt.Sprintf("work/answer%d/%s", i, stage)))
				mistakes += min(len(a.says), 1)
			}
		}
		assert.GreaterOrEqual(t, mistakes, 2, "classic mistakes of %s", stage)
		programs[slowToStart] = append(programs[slowToStart], hearings...)
	}

	root, err := filepath.Abs(checkout)
	require.NoError(t, err)
	tools, err := trial.FindGo(root)
	require.NoError(t, err)
	for _, hearings := range programs {
		var subjects []trial.Subject
		for _, h := range hearings {
			subjects = append(subjects, h.Subject)
		}
		program, err := tools.BuildChecks(t.Context(), t.TempDir(), subjects...)
		require.NoError(t, err)
		for _, h := range hearings {
			t.Run(h.Stage+"/"+h.name, func(t *testing.T) {
				t.Parallel()
				verdict, err := program.Run(t.Context(), h.Subject, h.limit)
				require.NoError(t, err)
				if verdict.Failure != nil {
					t.Logf("step %d: %s", verdict.Passed+1, verdict.Failure.Text)
					assert.NotRegexp(t, `[{}]|%!|check itself`, verdict.Failure.Text)
				}
				h.expect(t, verdict)
			})
		}
	}
}

func starterOf(t *testing.T, exercise catalog.Exercise) hearing {
	folder := "work/starter/" + exercise.Stage
	files, err := exercise.Starter(source, folder)
	require.NoError(t, err)
	return hearing{trial.Subject{Stage: exercise.Stage, Folder: folder, Files: files}, "starter", patience, func(t *testing.T, v trial.Verdict) {
		require.NotNil(t, v.Failure, "the starter passes")
		assert.NotContains(t, v.Failure.Text, "Your code", "the starter must fail in chess terms, not by crashing")
		assert.Equal(t, exercise.Parts[0].Func, v.Steps[v.Passed].Func, "the first failure must lead to the first part")
	}}
}

func (a answer) hearing(t *testing.T, exercise catalog.Exercise, folder string) hearing {
	files, err := starter.Copy(source, a.stage, folder)
	require.NoError(t, err)
	for _, change := range a.changes {
		require.NoError(t, files.Apply(source, a.stage, change), a.name)
	}
	return hearing{trial.Subject{Stage: a.stage, Folder: folder, Files: files}, a.name, a.limit, func(t *testing.T, v trial.Verdict) {
		if a.says != "" {
			require.NotNil(t, v.Failure, "the mistake passes")
			assert.Contains(t, v.Failure.Text, a.says)
			return
		}
		require.Nil(t, v.Failure)
		var tested, parts []string
		for _, step := range v.Steps {
			tested = append(tested, step.Func)
		}
		for _, part := range exercise.Parts {
			parts = append(parts, part.Func)
		}
		assert.Subset(t, tested, parts, "every part must be tested")
		assert.Subset(t, parts, tested, "every step must lead to hints")
	}}
}
