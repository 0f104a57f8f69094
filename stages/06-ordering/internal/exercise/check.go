// Package exercise checks an answer to the exercise of stage 06.
package exercise

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	mine "github.com/plybyply/plybyply/stages/06-ordering/ordering"
	ours "github.com/plybyply/plybyply/stages/06-ordering/ordering"
	"github.com/plybyply/plybyply/stages/internal/judge"
)

// Steps are what the check asks for, in order.
var Steps = []judge.Step{
	{Name: "sorts the highest rank first", Func: "Sort", Run: func() { sorts(false) }},
	{Name: "puts the lower move first among equals", Func: "Sort", Run: func() { sorts(true) }},
	{Name: "ranks captures by victim, then by attacker", Func: "CaptureRank", Run: ranksCaptures},
	{Name: "puts them after mates and before killers", Func: "CaptureRank", Run: scalesCaptures},
	{Name: "remembers two killers for each ply", Func: "killers.add", Run: remembersKillers},
	{Name: "tries the likeliest move first", Func: "Searcher.search", Run: triesBestFirst},
	{Name: "finds the same score as stage 05", Func: "Searcher.search", Run: ordersSoundly},
	{Name: "prunes, and learns from its cutoffs", Func: "Searcher.search", Run: learnsFromCutoffs},
}

// A shuffled board lists its moves in no order.
type shuffled struct {
	board.Board
	dice *rand.Rand
}

func (b shuffled) Moves() []board.Move {
	moves := b.Board.Moves()
	b.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// sorts reaches Sort through an orderer, which every copy of the stage has.
func sorts(ties bool) {
	dice := rand.New(rand.NewPCG(6, 6))
	for _, p := range slices.Concat([]judge.Position{"7k/P7/8/8/8/8/8/K7 w - - 0 1", judge.Checkmate, judge.MostMoves}, judge.Sparse, judge.Middlegames) {
		b, order := shuffled{p.Board(), dice}, mine.NewOrderer(mine.Checks|mine.Promotions|mine.History)
		ranker, ok := any(order).(interface {
			Rank(board.Board, board.Move, int) int
		})
		if !ok {
			return // This copy was handed out with its sorting done.
		}
		legal := slices.Clone(b.Moves())
		for _, move := range legal[:len(legal)/2] {
			order.Reward(b, move, 1+dice.IntN(3), 0)
			order.Reward(b, move, dice.IntN(2), 0)
		}
		got := slices.Collect(order.Moves(b, 0))
		for _, move := range legal {
			if !slices.Contains(got, move) {
				p.Failf("%v is a legal move, and after your Sort it is no longer in the list. Sorting must move each move, and overwrite none.", move)
			}
		}
		for i := 1; i < len(got); i++ {
			switch first, second := ranker.Rank(b, got[i-1], 0), ranker.Rank(b, got[i], 0); {
			case first < second:
				p.Failf("Your Sort leaves %v, of rank %d, before %v, of rank %d. The highest rank must come first, in the slice that you were given.", got[i-1], first, got[i], second)
			case ties && first == second && got[i-1] > got[i]:
				p.Failf("%v and %v both rank %d, and your Sort leaves them in that order. As numbers they are %d and %d, and a tie must go to the lower, however the board listed them.",
					got[i-1], got[i], first, uint32(got[i-1]), uint32(got[i]))
			}
		}
	}
}

// captures yields every kind of capture with its name, from the last to be tried to the first.
func captures(yield func(board.Move, string) bool) {
	for victim := board.Pawn; victim <= board.Queen; victim++ {
		for attacker := board.King; attacker >= board.Pawn; attacker-- {
			if !yield(board.NewMove(attacker, 27, 36).Taking(victim), fmt.Sprintf("%v takes %v", attacker, victim)) {
				return
			}
		}
	}
}

func ranksCaptures() {
	const p judge.Position = "7k/P7/8/8/8/8/7P/KNBRQ3 w - - 0 1"
	for _, move := range p.Board().Moves() {
		if rank := mine.CaptureRank(move); rank != 0 {
			p.Failf("%v takes nothing, so it must rank 0, and you rank it %d.", move, rank)
		}
	}
	below, belowRank := "a move that takes nothing", 0
	for move, name := range captures {
		rank := mine.CaptureRank(move)
		if rank <= belowRank {
			judge.Failf("You rank %q at %d and %q at %d, but the first must come before the second. %s", name, rank, below, belowRank, cmp.Or(
				judge.If(belowRank == 0, "Any capture must rank above 0."),
				judge.If(move.Piece() == board.King, "The victim counts for more than any difference in the attacker."),
				"For the same victim, the cheaper attacker goes first: we mind least if it is taken back."))
		}
		below, belowRank = name, rank
	}
}

func scalesCaptures() {
	promotion := mine.PromotionRank(board.NoMove.Promoting(board.Queen))
	step := promotion / 32 // which is materialRank
	below, belowRank := "a move that takes nothing", 0
	for move, name := range captures {
		rank := mine.CaptureRank(move)
		if rank-belowRank < step {
			judge.Failf("You rank %q only %d above %q, so a lesser reason could put them the other way round. "+
				"Your steps are too small: each must be materialRank, %d, or more.", name, rank-belowRank, below, step)
		}
		below, belowRank = name, rank
	}
	const mateRank = 1 << 30
	if belowRank+promotion >= mateRank {
		judge.Failf("You rank %q at %d, and a mate ranks %d. Your ranks are too large: nothing must outrank a mate.", below, belowRank, mateRank)
	}
}

func remembersKillers() {
	const p, ply = judge.Start, 2
	b, order := p.Board(), mine.NewOrderer(mine.Killers)
	plain := slices.Collect(order.Moves(b, ply))
	x, y, z := plain[len(plain)-1], plain[len(plain)-2], plain[len(plain)-3] // the least likely
	for _, c := range []struct {
		reward board.Move
		want   []board.Move
		rule   string
	}{
		{x, []board.Move{x}, "The move becomes the first killer of its ply."},
		{y, []board.Move{y, x}, "The newest killer goes first, and the one before it moves down."},
		{y, []board.Move{y, x}, "A move that is the first killer already must not push the other one out."},
		{x, []board.Move{x, y}, "The second killer becomes the first when it causes a cutoff again."},
		{z, []board.Move{z, x}, "A new killer pushes the older of the two out."},
	} {
		order.Reward(b, c.reward, 1, ply)
		got := slices.Collect(order.Moves(b, ply))
		for i, want := range c.want {
			if got[i] != want {
				p.Failf("After a cutoff by %v, move number %d to try should be %v, and you try %v. %s", c.reward, i+1, want, got[i], c.rule)
			}
		}
		for other := range 2 * ply {
			if got := slices.Collect(order.Moves(b, other)); other != ply && !slices.Equal(got, plain) {
				p.Failf("A cutoff at ply %d made you try %v first at ply %d. Each ply has killers of its own.", ply, got[0], other)
			}
		}
	}
}

func triesBestFirst() {
	const p = judge.FreeQueen
	s := p.Search(mine.Stage, 1)
	if tried, want := s.Tree[0].Children, p.Move("f3h4"); len(tried) > 0 && tried[0].Move != want {
		s.Failf("The first move that you search is %v, with %v on offer. %s", tried[0].Move, want,
			judge.If(tried[0].Move == p.Board().Moves()[0], "That is the first that the board lists: take the moves from s.order."))
	}
}

// Our stage 06 has stage 05's scores, and finds them sooner.
var model = judge.Model{Stage: ours.Stage, Evaluate: piecesquare.Evaluate, Prunes: true}

func ordersSoundly() {
	for depth := 1; depth <= 3; depth++ {
		for _, p := range slices.Concat(judge.Sparse, judge.Middlegames) {
			p.Search(mine.Stage, depth).Agrees(model)
		}
	}
	judge.ReportsScores(mine.Stage)
}

func learnsFromCutoffs() {
	for _, p := range append([]judge.Position{judge.Start}, judge.Sparse...) {
		s := p.Search(mine.Stage, 4)
		s.Audit(model)
		s.Follows(func() judge.Orderer { return mine.NewOrderer(mine.All) })
	}
}
