package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/gui"
)

// The searches have their cases in package stages. These are the faults that lie
// between a search and a GUI.

const kiwipeteFEN = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// onEachKind greets a binary of each kind, with no book, and runs a test on it. All speak UCI
// through the same code, which differs only by the board, by who deepens, and by the options.
func onEachKind(t *testing.T, test func(*testing.T, *gui.Program)) {
	for _, name := range []string{"01-random", "04-alphabeta", "09-parallel", "17-book", "18-mcts"} {
		t.Run(name, func(t *testing.T) {
			e := gui.Start(t, binaries.Stage(t, name))
			if strings.Contains(strings.Join(e.Ready("uci"), "\n"), "OwnBook") {
				e.Ready("setoption name OwnBook value false")
			}
			test(t, e)
		})
	}
}

func TestScoresAndPromotionsOnTheWire(t *testing.T) {
	for _, name := range []string{"04-alphabeta", "10-bitboards"} {
		e := gui.Start(t, binaries.Stage(t, name))
		e.Ready("uci")
		e.Position("7k/8/6K1/8/8/8/8/R7 w - - 99 90")
		assert.Equal(t, gui.Answer{Move: "a1a8", Unit: "mate", Score: 1}, e.Go("depth 3"))
		assert.Equal(t, gui.Answer{Move: "a1b1", Unit: "cp"}, e.Go("depth 3 searchmoves a1b1"))

		e.Position("7k/8/8/5K2/8/8/8/R7 w - - 0 1", "f5g6")
		assert.Equal(t, gui.Answer{Move: "h8g8", Unit: "mate", Score: -1}, e.Go("depth 4"))

		e.Position("1B6/p5p1/N4p2/1P6/2p1k3/8/P2R1p2/7K b - - 1 40")
		assert.Equal(t, "f2f1q", e.Go("depth 4").Move)

		e.Position("7k/8/8/8/8/8/R7/K7 b - - 0 1", strings.Fields("h8g8 a2b2 g8h8 b2a2 h8g8 a2b2 g8h8")...)
		assert.Zero(t, e.Go("depth 4 searchmoves b2a2").Score, "the moves before the search count towards a repetition")

		e.Position(board.Start().FEN(), strings.Fields(strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", 300)+"f2f3 e7e5 g2g4")...)
		assert.Equal(t, gui.Answer{Move: "d8h4", Unit: "mate", Score: 1}, e.Go("depth 2"))
	}
}

func TestCasesOfMoveGeneration(t *testing.T) {
	onEachKind(t, func(t *testing.T, e *gui.Program) {
		for _, c := range []struct {
			kind, fen, moves string
			depth, leaves    int
			without          string
		}{
			{"en passant and pins", "8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1", "", 1, 6, "d5e6"},
			{"rights after a rook is taken", "4k2r/8/8/8/8/8/1B6/4K3 w k - 0 1", "b2h8", 1, 5, "e8g8"},
			{"underpromotion is not a queen", "4k2r/1P6/8/8/8/8/8/4K3 w k - 0 1", "", 2, 110, "b7b8:"},
		} {
			e.Position(c.fen, strings.Fields(c.moves)...)
			e.Send(fmt.Sprint("go perft ", c.depth))
			lines := e.Until("Nodes searched")
			assert.Equal(t, fmt.Sprint("Nodes searched: ", c.leaves), lines[len(lines)-1], c.kind)
			assert.NotContains(t, strings.Join(lines, "\n"), c.without, c.kind)
			e.Until("") // A blank line follows.
		}
	})
}

// How soon it answers is tested in package uci, on a clock that no other work can upset.
func TestASearchHearsIsReadyAndStop(t *testing.T) {
	onEachKind(t, func(t *testing.T, e *gui.Program) {
		e.Position(kiwipeteFEN)
		lines := e.Ready("go infinite")
		require.NotContains(t, strings.Join(lines, "\n"), "bestmove")
		lines = append(lines, e.Ready("stop")...)
		require.Equal(t, 1, strings.Count(strings.Join(lines, "\n"), "bestmove"))
		e.Check(lines)
	})
}
