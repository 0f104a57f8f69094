package classroom_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages"
)

// settled waits until the tree view has drawn all that it was asked to.
func (b tab) settled() {
	b.Helper()
	b.see(".transport[aria-busy=false]", "")
}

func (b tab) visit(path string) {
	b.Helper()
	b.do(chromedp.Navigate(room(b.T).URL + path))
	b.settled()
}

// blackboard works alpha-beta by hand on groups of leaves, and returns the bounds that
// stand beside the root and then each group once it is done.
func blackboard(groups [][]int) (bounds []string) {
	alpha := "−∞"
	sure := -1
	for _, leaves := range groups {
		beta := "+∞"
		least := 10
		for _, leaf := range leaves {
			if least = min(least, leaf); leaf <= sure {
				break // A cutoff leaves the window as it was.
			}
			beta = strconv.Itoa(least)
		}
		bounds = append(bounds, "α "+alpha, "β "+beta)
		if least > sure {
			sure, alpha = least, strconv.Itoa(least)
		}
	}
	return append([]string{"α " + alpha, "β +∞"}, bounds...)
}

func TestAToysWindowsAreThoseOfTheBlackboard(t *testing.T) {
	games := [][][]int{{{5, 3, 1}, {9, 7, 2}, {8, 6, 4}}} // lesson 04's worst order
	require.Equal(t, []string{"α 4", "β +∞", "α −∞", "β 1", "α 1", "β 2", "α 2", "β 4"}, blackboard(games[0]))
	dice := rand.New(rand.NewPCG(15, 15))
	for range 12 {
		groups := make([][]int, 2+dice.IntN(3))
		for i := range groups {
			for range 2 + dice.IntN(3) {
				groups[i] = append(groups[i], dice.IntN(10))
			}
		}
		games = append(games, groups)
	}
	b := open(t, site(t))
	for _, groups := range games {
		toy := strings.ReplaceAll(strings.Trim(fmt.Sprint(groups), "[]"), "] [", ",")
		b.visit("/tree?toy=" + url.QueryEscape(toy))
		assert.Equal(t, blackboard(groups), b.texts("[aria-label=alpha-beta] .bounds"), toy)
	}
}

// A place is where the page shows a node of the whole trace.
type place struct {
	ID, Left int
	Kinds    []string
}

// told are the words by which the page tells each kind of node, and what must then be true of the trace.
var told = map[string]struct {
	words string
	holds func(n, parent engine.Node) bool
}{
	"cutoff":     {"utoff", func(n, _ engine.Node) bool { return n.Exit == engine.Cutoff && n.Score >= n.Beta }},
	"table":      {"The table has seen", func(n, _ engine.Node) bool { return n.Exit == engine.TableHit }},
	"quiescence": {"Past the horizon", func(n, _ engine.Node) bool { return n.Depth < 0 }},
	"scout":      {"A scout", func(n, _ engine.Node) bool { return n.Beta == n.Alpha+1 }},
	"research":   {"A re-search", func(engine.Node, engine.Node) bool { return true }},
	"pass":       {"passes, as a test", func(n, _ engine.Node) bool { return n.Move == board.NoMove }},
	"reduced":    {"Reduced", func(n, p engine.Node) bool { return n.Depth < p.Depth-1 }},
	"extended":   {"Extended", func(n, p engine.Node) bool { return n.Depth == p.Depth }},
	"pruned":     {"as ", func(engine.Node, engine.Node) bool { return true }},
}

func TestThePageTellsEveryStagesTrace(t *testing.T) {
	const fen = "6k1/5ppp/2n5/3p4/4P3/2N5/5PPP/6K1 w - - 0 1"
	b, seen := open(t, site(t)), map[string]bool{}
	for _, stage := range stages.All[2:17] {
		depth := 3
		if stage.Name >= "13" {
			depth = 5
		}
		e, err := engine.New(stage, engine.Options{NoBook: true})
		require.NoError(t, err)
		e.Trace = new(engine.Trace)
		e.Think(t.Context(), board.Game{Start: board.MustParseFEN(fen)}, engine.Limits{Depth: depth})
		trace := e.Trace.Nodes

		places := ask[struct{ Nodes []place }](t, "tree", object{"stage": stage.Name, "fen": fen, "depth": depth}).Nodes
		require.Len(t, places, len(trace), stage.Name)
		example := map[string]place{"the root": places[0]}
		for _, p := range places {
			for _, kind := range p.Kinds {
				if n := trace[p.ID]; told[kind].holds != nil {
					require.True(t, told[kind].holds(n, trace[max(n.Parent, 0)]), "%s calls %+v %s", stage.Name, n, kind)
					if !seen[kind] {
						example[kind], seen[kind] = p, true
					}
				}
			}
		}
		for kind, p := range example {
			b.visit(fmt.Sprintf("/tree?stages=%s&depth=%d&fen=%s&scores=mover&no-book=on&pick=%d", stage.Name, depth, url.QueryEscape(fen), p.Left+1))
			assert.Contains(t, b.texts(".story")[0], told[kind].words, "%s: %s", stage.Name, kind)
			score := strings.TrimLeft(b.texts(".stats dd")[3], "≤≥+")
			assert.Equal(t, strings.Replace(fmt.Sprintf("%.2f", float64(trace[p.ID].Score)/100), "-", "−", 1), score, "%s: %s", stage.Name, kind)
		}
	}
	assert.Len(t, seen, len(told), "every kind is seen in some stage")
}

func TestMinimaxNeverSeemsToPrune(t *testing.T) {
	b := open(t, site(t))
	b.visit("/tree?stages=03&depth=4")
	b.see(".total", "206,604 nodes")
	b.keys(kb.End + kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)
	b.settled()
	assert.Len(t, strings.Fields(b.texts(".line b")[0]), 4, "a leaf far beyond what one reply lists")
	assert.Empty(t, b.texts(".panel .skipped"))

	b.visit("/tree?stages=03&depth=4&nodes=1000")
	assert.NotEmpty(t, b.texts(".panel .unreached"))
	assert.Empty(t, b.texts(".panel .skipped"))
}

func TestEachShowcaseOpensAtItsIdea(t *testing.T) {
	b := open(t, site(t))
	for stage, words := range map[string]string{
		"07": "Past the horizon", "08": "The table has seen", "13": "A re-search", "14": "Cutoff by a pass", "15": "Reduced", "16": " as ",
	} {
		b.visit("/tree?stage=" + stage)
		assert.Contains(t, b.texts(".leads .story")[0], words, stage)
	}
}

func TestVisitsAddUpToTheWalks(t *testing.T) {
	visits := ask[struct {
		Walks int
		Moves []struct {
			Label  string
			Visits int
			Played bool
		}
	}](t, "tree/visits", object{"stage": "18", "depth": 2})
	total := 0
	for _, move := range visits.Moves {
		total += move.Visits
	}
	assert.Equal(t, []int{512, 512}, []int{visits.Walks, total})
	assert.True(t, visits.Moves[0].Played)

	b := open(t, site(t))
	b.visit("/tree?stages=18&depth=2")
	b.see("main", "It plays "+visits.Moves[0].Label+", as no move has more visits")
}

func TestAReloadKeepsTheNodeThatWasPicked(t *testing.T) {
	b := open(t, site(t))
	b.visit("/tree?stages=04&depth=3")
	b.click(".panel button.chip.cutoff")
	query := b.query("pick=")
	b.settled()
	before := slices.Concat(b.texts(".story"), b.texts(".stats dd"))
	b.visit("/tree" + query)
	assert.Equal(t, before, slices.Concat(b.texts(".story"), b.texts(".stats dd")))
}

func TestMoveOrderAndKeys(t *testing.T) {
	b := open(t, site(t)+"/inside?view=order&stage=06&moves=e4+d5")
	b.see("tbody tr:first-child", "exd5")

	b.do(chromedp.Navigate(site(t) + "/inside?view=table&stage=08"))
	b.see(".conclusion", "one position, with one key")

	b.do(chromedp.Navigate(site(t) + "/inside?stage=05&moves=f3+e5+g4+Qh4"))
	b.see("main", "checkmate")
}
