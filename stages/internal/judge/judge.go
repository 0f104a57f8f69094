// Package judge is what the exercises' checks are written with. It runs inside the
// program that "workshop check" builds around a learner's code.
//
// A check is the package stages/NN-name/internal/exercise, which exports its Steps.
// It imports its stage as "mine", and the workshop points that import at the
// learner's copy. For the course's own answers it imports the stage again, as "ours".
//
// A check judges what the code does. It must pass every right answer, however that
// is written, and tell a wrong one in chess terms what went wrong. It names a cause
// only if it has seen it. Its steps follow the order of the exercise's parts, and
// none relies on a later part. A learner's copy may be older than the check, so of
// "mine" it uses only names that the stage has always had.
package judge

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A Step is one thing that a check asks for. It passes if Run returns.
type Step struct {
	Name string `json:"name"` // what the code does if it passes
	Func string `json:"func"` // the part of the exercise that it tests
	Run  func() `json:"-"`
}

// The verdict is saved after every step, so that it outlives a crash in the next.
var verdict struct {
	sync.Mutex `json:"-"`
	file       string

	Steps   []Step   `json:"steps"`
	Passed  int      `json:"passed"`
	Failure *failure `json:"failure"`
}

type failure struct {
	FEN    Position `json:"fen"`
	Text   string   `json:"text"`
	Search *rerun   `json:"search"`
}

// A rerun is enough to run one of the learner's searches again.
type rerun struct {
	Stage string   `json:"stage"`
	FEN   Position `json:"fen"`
	Depth int      `json:"depth"`
}

// maxStack is far more than any search needs, and far less than a laptop has.
const maxStack = 16 << 20

// Main runs one of checks until a step fails. The program's arguments are which
// check, the file for the verdict, and the time limit.
func Main(checks map[string][]Step) {
	if len(os.Args) != 4 {
		log.Fatal(`this program is for "workshop check" to run`)
	}
	limit, err := time.ParseDuration(os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	debug.SetMaxStack(maxStack)
	go keepWatch(os.Args[1], limit)

	steps := checks[os.Args[1]]
	verdict.Steps, verdict.file = steps, os.Args[2]
	for i := range len(steps) + 1 {
		verdict.Lock()
		verdict.Passed = i
		save()
		verdict.Unlock()
		if i < len(steps) {
			steps[i].Run()
		}
	}
}

func save() {
	text, err := json.Marshal(&verdict)
	if err == nil {
		err = os.WriteFile(verdict.file, text, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Failf is [Position.Failf] for a failure that shows in no one position.
func Failf(format string, args ...any) { Position("").Failf(format, args...) }

// Failf ends the check, from any goroutine, with a message about p. Give it moves
// from p, lines from p and uint64 counts as %v: the workshop spells them out.
func (p Position) Failf(format string, args ...any) { fail(p, nil, format, args) }

func fail(p Position, search *rerun, format string, args []any) {
	text := sprintf(format, args...)
	verdict.Lock()
	verdict.Failure = &failure{p, text, search}
	save()
	os.Exit(1)
}

// sprintf puts braces round what the workshop is to spell out.
func sprintf(format string, args ...any) string {
	words := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case board.Move, []board.Move, uint64:
			if words[i] = "{" + strings.Trim(fmt.Sprint(arg), "[]") + "}"; words[i] == "{}" {
				words[i] = "no moves"
			}
		default:
			words[i] = arg
		}
	}
	return strings.TrimSpace(fmt.Sprintf(format, words...))
}

// A Score prints as the number that the learner's code deals in, and what that means.
type Score int

func (s Score) String() string {
	switch score := int(s); {
	case score == engine.Infinity:
		return "engine.Infinity"
	case score == -engine.Infinity:
		return "-engine.Infinity"
	case !engine.IsMate(score) || max(score, -score) > engine.Mate:
		return fmt.Sprint(score)
	case score > 0:
		return fmt.Sprintf("%d (mating in %s)", score, Plies(engine.Mate-score))
	default:
		return fmt.Sprintf("%d (mated in %s)", score, Plies(engine.Mate+score))
	}
}

// Plies returns a number of plies in words.
func Plies(n int) string {
	if n == 1 {
		return "1 ply"
	}
	return fmt.Sprintf("%d plies", n)
}

// If returns advice if it applies, and else nothing.
func If(applies bool, advice string) string {
	if applies {
		return advice
	}
	return ""
}
