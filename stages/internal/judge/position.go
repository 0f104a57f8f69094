package judge

import (
	"iter"
	"log"
	"math/rand/v2"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// A Position is a FEN.
type Position string

// Positions that several checks use.
const (
	Start        Position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	ManyCaptures Position = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	FreeQueen    Position = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
	GuardedPawn  Position = "rnbqkbnr/ppp2ppp/4p3/3p4/3P4/5Q2/PPP1PPPP/RNB1KBNR w KQkq - 0 4"
	BlockedPawns Position = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"
	MostMoves    Position = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
	MateInOne    Position = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"
	MateInTwo    Position = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
	Checkmate    Position = "3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 1 1"
	Stalemate    Position = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"
)

// Middlegames are ordinary positions, with either side to move.
var Middlegames = []Position{
	"r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8",
	"r2q1rk1/pp1bppbp/2np1np1/8/3NP3/2N1BP2/PPPQ2PP/2KR1B1R b - - 4 10",
	"2r2rk1/1p2qppp/p2p1n2/4p3/4P3/1BP2Q1P/PP3PP1/3RR1K1 b - - 3 20",
}

// Sparse are positions with so few moves that a deep search is quick. Most hold a
// mate or a draw within three plies, and each has its mirror beside it.
var Sparse = BothWays(
	"4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1",
	"r3k3/8/8/3N4/8/8/P7/4K3 w - - 0 1",
	"k7/8/2K5/8/8/8/8/7R w - - 0 1",
	"k7/2K5/8/8/8/8/7p/1R6 b - - 0 1",
	"7k/5K1n/8/8/8/8/8/1B6 w - - 0 1",
	"6k1/5pp1/8/8/8/1r6/P4P2/6K1 w - - 0 1",
	"7k/8/8/8/8/8/R7/K7 w - - 98 90",
)

// BothWays returns each position followed by its mirror.
func BothWays(positions ...Position) (both []Position) {
	for _, p := range positions {
		both = append(both, p, p.Mirror())
	}
	return both
}

// Of returns the position on a board.
func Of(b board.Board) Position { return Position(b.Position().FEN()) }

// Parse returns p as a snapshot.
func (p Position) Parse() board.Position { return board.MustParseFEN(string(p)) }

// Board returns p on stage 10's board, which keeps the checks quick.
func (p Position) Board() *bitboards.Board { return bitboards.NewBoard(p.Parse()) }

// Mirror returns the same problem, set for the other player.
func (p Position) Mirror() Position { return Position(p.Parse().Mirror().FEN()) }

// Move returns the move from p that UCI writes as text.
func (p Position) Move(text string) board.Move {
	move, ok := board.FindMove(p.Board(), text)
	if !ok {
		log.Panicf("the check itself is wrong: %s is not legal in %s", text, p)
	}
	return move
}

// After returns the position after some moves.
func (p Position) After(moves ...board.Move) Position {
	return Of(board.Game{Moves: moves}.PlayOn(p.Board()))
}

// Assorted yields the positions of a few games of random moves, the same every time.
func Assorted() iter.Seq[Position] {
	return func(yield func(Position) bool) {
		dice := rand.New(rand.NewPCG(1, 1))
		for _, origin := range append([]Position{Start, ManyCaptures}, Middlegames...) {
			b := origin.Board()
			for plies := 0; plies < 150 && b.Ending() == board.Ongoing; plies++ {
				if !yield(Of(b)) {
					return
				}
				moves := b.Moves()
				b.Play(moves[dice.IntN(len(moves))])
			}
		}
	}
}
