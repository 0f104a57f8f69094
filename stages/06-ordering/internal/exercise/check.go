// Package exercise checks an answer to the exercise of stage 06.
package exercise

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	mine "github.com/plybyply/plybyply/stages/06-ordering/ordering"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "ranks captures by victim, then by attacker", Func: "CaptureRank", Run: ranksCaptures},
	{Name: "puts them after mates and before killers", Func: "CaptureRank", Run: scalesCaptures},
	{Name: "remembers two killers for each ply", Func: "killers.add", Run: remembersKillers},
	{Name: "finds the same score as stage 05", Func: "Searcher.search", Run: ordersSoundly},
	{Name: "tries the likeliest move first", Func: "Searcher.search", Run: triesBestFirst},
	{Name: "learns from its cutoffs", Func: "Searcher.search", Run: learnsFromCutoffs},
}

func ranksCaptures() {
	if rank := mine.CaptureRank(judge.Start.Move("g1f3")); rank != 0 {
		judge.Start.Failf("%v takes nothing, so it must rank 0, and you rank it %d.", judge.Start.Move("g1f3"), rank)
	}
	below, belowRank := "a move that takes nothing", 0
	for victim := board.Pawn; victim <= board.Queen; victim++ {
		for attacker := board.King; attacker >= board.Pawn; attacker-- {
			name := fmt.Sprintf("%v takes %v", attacker, victim)
			rank := mine.CaptureRank(board.NewMove(attacker, 27, 36).Taking(victim))
			if rank <= belowRank {
				judge.Failf("You rank %q at %d and %q at %d, but the first must come before the second. %s", name, rank, below, belowRank, cmp.Or(
					judge.If(belowRank == 0, "Any capture must rank above 0."),
					judge.If(attacker == board.King, "The victim counts for more than any difference in the attacker."),
					"For the same victim, the cheaper attacker goes first: we mind least if it is taken back."))
			}
			below, belowRank = name, rank
		}
	}
}

func scalesCaptures() {
	const p judge.Position = "6k1/5ppp/8/8/8/7q/p4PPP/K2R4 w - - 0 1"
	moves := slices.Collect(mine.NewOrderer(mine.All).Moves(p.Board(), 0))
	if mate := p.Move("d1d8"); moves[0] != mate {
		p.Failf("You try %v before %v. Your ranks are too large: nothing must outrank a mate.", moves[0], mate)
	}
	// The killers are not written yet, but a promotion shows the scale: it is 32 steps.
	step := mine.PromotionRank(board.NoMove.Promoting(board.Queen)) / 32
	if least := p.Move("a1a2"); mine.CaptureRank(least) < step {
		p.Failf("You rank %v at %d, which a quiet killer move could outrank. Your ranks are too small: multiply them by materialRank.", least, mine.CaptureRank(least))
	}
}

func remembersKillers() {
	const p, ply = judge.Start, 2
	b, order := p.Board(), mine.NewOrderer(mine.Killers)
	elsewhere := slices.Collect(order.Moves(b, ply+1))
	first, second := elsewhere[len(elsewhere)-1], elsewhere[len(elsewhere)-2] // the two least likely
	for _, c := range []struct {
		reward board.Move
		want   []board.Move
		advice string
	}{
		{first, []board.Move{first}, "Keep the move as the first killer of its ply."},
		{second, []board.Move{second, first}, "The newest killer goes first, and the one before it moves down."},
		{second, []board.Move{second, first}, "A move that is the first killer already must not push the other one out."},
	} {
		order.Reward(b, c.reward, 1, ply)
		got := slices.Collect(order.Moves(b, ply))
		for i, want := range c.want {
			if got[i] != want {
				p.Failf("After a cutoff by %v, move number %d to try should be %v, and you try %v. %s", c.reward, i+1, want, got[i], c.advice)
			}
		}
	}
	if got := slices.Collect(order.Moves(b, ply+1)); !slices.Equal(got, elsewhere) {
		p.Failf("A cutoff at one ply made you try %v first at another. Each ply has killers of its own.", got[0])
	}
}

func ordersSoundly() {
	for _, p := range judge.Middlegames {
		p.Search(mine.Stage, 3).Agrees(piecesquare.Stage, "The order must never change the score: is every move still tried, until one reaches beta?")
	}
}

func triesBestFirst() {
	const p = judge.FreeQueen
	root := p.Search(mine.Stage, 2).Tree[0]
	if got, want := root.Children[0].Move, p.Move("f3h4"); got != want {
		p.Failf("The first move that you search is %v, with %v on offer. Take the moves from s.order, not from the board.", got, want)
	}
}

func learnsFromCutoffs() {
	const p, depth = judge.Start, 4
	for _, c := range []struct {
		use    mine.Heuristic
		advice string
	}{
		{mine.Killers, "The killers have learnt nothing, or the wrong thing. Reward the move that causes a cutoff, and only that one, giving the depth first and the ply second."},
		{mine.History, "The history is wrong. Call Reward after b.Undo, or the move is credited to the wrong side."},
	} {
		s := p.Search(judge.With(mine.Stage, func() engine.Searcher { return mine.New(piecesquare.Evaluate, c.use) }), depth)
		auditOrder(p.Board(), s.Tree[0], mine.NewOrderer(c.use), c.advice)
	}
}

// auditOrder goes over the learner's tree with an orderer that is told of every
// cutoff, and objects to the first move that is out of its order.
func auditOrder(b board.Board, node *judge.Node, order *mine.Orderer, advice string) {
	if len(node.Children) == 0 {
		return
	}
	want := slices.Collect(order.Moves(b, node.Ply))
	for i, child := range node.Children {
		if child.Move != want[i] {
			judge.Of(b).Failf("After the cutoffs so far, move number %d to try here is %v, and you try %v. %s", i+1, want[i], child.Move, advice)
		}
		b.Play(child.Move)
		auditOrder(b, child, order, advice)
		b.Undo()
		if -child.Score >= node.Beta {
			order.Reward(b, child.Move, node.Depth, node.Ply)
		}
	}
}
