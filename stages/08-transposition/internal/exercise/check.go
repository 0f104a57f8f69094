// Package exercise checks an answer to the exercise of stage 08.
package exercise

import (
	"strings"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/07-quiescence/quiescence"
	mine "github.com/plybyply/plybyply/stages/08-transposition/transposition"
	ours "github.com/plybyply/plybyply/stages/08-transposition/transposition"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "gives different positions different keys", Func: "Key", Run: tellsApart},
	{Name: "gives one position one key, however it was reached", Func: "Key", Run: knowsAgain},
	{Name: "trusts an entry only as far as it goes", Func: "Entry.Answers", Run: trustsEntries},
	{Name: "keeps a mate's distance right", Func: "movedMate", Run: movesMates},
	{Name: "finds the same score as stage 07", Func: "Searcher.search", Run: remembersSoundly},
	{Name: "stores only what it has proved", Func: "Searcher.search", Run: storesTruly},
	{Name: "tries the hash move first", Func: "Searcher.search", Run: triesHashMove},
	{Name: "lets the table answer, but not at the root", Func: "Searcher.search", Run: usesTable},
}

func tellsApart() {
	const p judge.Position = "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 2"
	plain := judge.Position(strings.Replace(string(p), "d6", "-", 1))
	for _, c := range []struct{ old, new, difference string }{
		{"3pP3", "2p1P3", "the black pawn on c5"},
		{"3pP3", "3nP3", "a black knight on d5"},
		{"3pP3", "3PP3", "a white pawn on d5"},
		{" w ", " b ", "Black to move"},
		{"Kq", "q", "no right for White to castle"},
		{" - ", " d6 ", "the right to capture en passant"},
	} {
		other := judge.Position(strings.Replace(string(plain), c.old, c.new, 1))
		if mine.Key(plain.Board()) == mine.Key(other.Board()) {
			plain.Failf("You give this position the same key as the one with %s, so the table would answer for one with the score of the other.", c.difference)
		}
	}
	seen := map[uint64]board.Position{}
	for at := range judge.Assorted() {
		position, key := at.Parse(), mine.Key(at.Board())
		position.HalfMoves, position.FullMoves = 0, 1
		if other, ok := seen[key]; ok && other != position {
			at.Failf("You give this position the same key as %s. Combine the numbers with XOR, which loses nothing, and use all 64 squares.", other.FEN())
		}
		seen[key] = position
	}
}

func knowsAgain() {
	key := func(moves string) (judge.Position, uint64) {
		b := judge.Start.Board()
		for move := range strings.FieldsSeq(moves) {
			b.Play(judge.Of(b).Move(move))
		}
		return judge.Of(b), mine.Key(b)
	}
	p, first := key("g1f3 g8f6 e2e3")
	for _, moves := range []string{"e2e3 g8f6 g1f3", "e2e3 g8f6 g1h3 f6g8 h3g5 g8f6 g5f3"} {
		if _, second := key(moves); second != first {
			p.Failf("You give this position one key after g1f3 g8f6 e2e3 and another after %s. "+
				"The key must not depend on the moves, or on the move counters.", moves)
		}
	}
}

func trustsEntries() {
	const depth, alpha, beta = 3, -50, 50
	says := map[mine.Bound]string{mine.Exact: "exactly", mine.Lower: "at least", mine.Upper: "at most"}
	for _, c := range []struct {
		depth int
		bound mine.Bound
		score int
		want  bool
		why   string
	}{
		{3, mine.Exact, 10, true, "that is the very answer"},
		{5, mine.Exact, 90, true, "a deeper search is better still"},
		{2, mine.Exact, 10, false, "that search did not look far enough"},
		{3, mine.Lower, 90, true, "whatever the true score is, it is a cutoff"},
		{3, mine.Lower, 50, true, "a score that equals beta is a cutoff"},
		{3, mine.Lower, 10, false, "the true score may be 10 or 1000"},
		{3, mine.Lower, -90, false, "the true score may lie inside the window"},
		{2, mine.Lower, 90, false, "that search did not look far enough"},
		{3, mine.Upper, -90, true, "whatever the true score is, it does not beat alpha"},
		{3, mine.Upper, -50, true, "a score that equals alpha does not beat it"},
		{3, mine.Upper, 10, false, "the true score may be 10 or -1000"},
		{3, mine.Upper, 90, false, "the true score may lie inside the window"},
		{2, mine.Upper, -90, false, "that search did not look far enough"},
	} {
		if got := (mine.Entry{Depth: c.depth, Bound: c.bound, Score: c.score}).Answers(depth, alpha, beta); got != c.want {
			judge.Failf("A search to depth %d found that a position is worth %s %d. Does that answer for depth %d, with alpha %d and beta %d? You say %t, but %s.",
				c.depth, says[c.bound], c.score, depth, alpha, beta, got, c.why)
		}
	}
	if (mine.Entry{}).Answers(0, 0, 1) {
		judge.Failf("You let the zero Entry answer, but it has no Bound and knows nothing.")
	}
}

func movesMates() {
	const key, stored, read = 12345, 4, 2
	for _, c := range []struct {
		score, want int
		advice      string
	}{
		{engine.Mate - 7, engine.Mate - 5, "The position is nearer the root now, and so is its mate."},
		{-engine.Mate + 8, -engine.Mate + 6, "Being mated is a mate score too, and it moves the other way."},
		{250, 250, "Only a mate has a distance."},
		{-250, -250, "Only a mate has a distance."},
	} {
		table := mine.NewTable(1)
		table.Store(key, stored, mine.Entry{Score: c.score, Depth: 5, Bound: mine.Exact})
		if got := table.Probe(key, read).Score; got != c.want {
			judge.Failf("A position met at ply %d scored %v. Met again at ply %d it must score %v, and your table gives %v. %s",
				stored, judge.Score(c.score), read, judge.Score(c.want), judge.Score(got), c.advice)
		}
	}
}

func remembersSoundly() {
	for _, p := range append([]judge.Position{judge.MateInTwo, judge.GuardedPawn}, judge.Middlegames...) {
		p.Search(mine.Stage, 3).Agrees(quiescence.Stage,
			"The table must save work and change nothing. Use an entry only if it Answers, and store a bound as a bound.")
	}
}

func storesTruly() {
	const p, depth = judge.Position("4k3/7p/2n1p3/3p4/8/2N2B2/P7/4K3 w - - 0 1"), 3
	table := mine.NewTable(1)
	s := p.Search(judge.With(mine.Stage, func() engine.Searcher { return mine.New(piecesquare.Evaluate, mine.Key, table) }), depth)
	for node := range s.All() {
		if node.Depth <= 0 || node.Exit == engine.Leaf {
			continue
		}
		at := p.After(node.Line()...)
		entry := table.Probe(mine.Key(at.Board()), node.Ply)
		if entry.Bound == 0 {
			at.Failf("You searched this position to depth %d, and left nothing about it in the table. "+
				"Store an entry, with its Bound, at both ways out of the loop: the cutoff and the end.", node.Depth)
		}
		if entry.Depth != depth-node.Ply && entry.Depth != node.Depth {
			at.Failf("You searched this position to depth %d, and its entry says depth %d. Store the depth that was left, not the ply.", node.Depth, entry.Depth)
		}
		if node.Depth == entry.Depth {
			holdsFor(at, entry)
		}
	}
}

// holdsFor requires what an entry says of a position to be true.
func holdsFor(at judge.Position, entry mine.Entry) {
	var says string
	truth := at.Search(quiescence.Stage, entry.Depth).Score
	switch {
	case entry.Bound == mine.Exact && truth != entry.Score:
		says = "exactly"
	case entry.Bound == mine.Lower && truth < entry.Score:
		says = "at least"
	case entry.Bound == mine.Upper && truth > entry.Score:
		says = "at most"
	default:
		return
	}
	at.Failf("Your table says that this is worth %s %v at depth %d, but it is worth %v. "+
		"A cutoff proves only a Lower bound, and a node where no move beat alpha only an Upper one.",
		says, judge.Score(entry.Score), entry.Depth, judge.Score(truth))
}

func triesHashMove() {
	for _, p := range append([]judge.Position{judge.GuardedPawn}, judge.Middlegames...) {
		best, s := p.Search(mine.Stage, 1).Move, p.Search(mine.Stage, 2)
		if first := s.Tree[len(s.Tree)-1].Children[0].Move; first != best {
			p.Failf("At depth 1 you found %v best, yet at depth 2 you begin with %v. Store the best move in the entry, and give it to HashFirst.", best, first)
		}
	}
}

func usesTable() {
	const p, depth = judge.BlockedPawns, 12
	player := judge.NewPlayer(mine.Stage, engine.Options{})
	first, want := player.Think(p, engine.Limits{Depth: depth}), p.Search(ours.Stage, depth)
	if first.Nodes > 2*want.Nodes {
		p.Failf("Only the kings can move, so the same few positions come up again and again. You need %v nodes for depth %d, where %v are enough. "+
			"When an entry Answers, return its score; and store Exact when a move has raised alpha.", first.Nodes, depth, want.Nodes)
	}
	for node := range player.Think(p, engine.Limits{Depth: 3}).All() {
		if node.Ply <= 1 && node.Depth > 0 && len(node.Children) == 0 {
			p.Failf("Asked about this position a second time, you let the table answer at ply %d. "+
				"The root must find a move, and only a search sees whether it or the reply repeats a position: use the table's score only if ply > 1.", node.Ply)
		}
	}
}
