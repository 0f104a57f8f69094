package tests

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages"
	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/gui"
)

func TestUCIAnswersAPipedScriptWithNoArguments(t *testing.T) {
	for _, stage := range stages.All {
		e := gui.Start(t, binaries.Stage(t, stage.Name))
		e.Send("uci", "go depth 2")
		out := e.Finish()
		assert.Regexp(t, `(?s)^id name Ply by Ply `+stage.Name+` v\S+\n.*uciok\n.*score.*\nbestmove [a-h][12][a-h][34]`, out)
		assert.Equal(t, stage.Table, strings.Contains(out, "option name Hash "), stage.Name)
		assert.Equal(t, stage.Parallel, strings.Contains(out, "option name Threads "), stage.Name)
	}
}

func TestUCIGivesALegalMoveUnderEveryLimit(t *testing.T) {
	onEachKind(t, func(t *testing.T, e *gui.Program) {
		e.Position(kiwipeteFEN, "e1g1")
		for _, limits := range []string{
			"depth 1", "nodes 1", "nodes 300", "mate 1 nodes 300", "movetime 0", "btime 0", "wtime -5 btime -5 binc 100",
			"wtime 100", "btime 100 movestogo 40",
		} {
			e.Go(limits)
		}
		assert.Contains(t, []string{"a8b8", "h8g8"}, e.Go("searchmoves a8b8 h8g8 nodes 300").Move)

		e.Send("go ponder btime 50", "ponderhit")
		e.Check(e.Until("bestmove"))
	})
}

func TestUCIOutlivesNonsenseAndLeavesInMidSearch(t *testing.T) {
	onEachKind(t, func(t *testing.T, e *gui.Program) {
		for _, line := range []string{"xyzzy", "position fen \uFEFF8/8 w - -", "position startpos moves e2e5", "setoption name Hash value -1"} {
			out := e.Ready(line)
			require.Len(t, out, 1)
			assert.Regexp(t, "^info string ", out[0])
		}
		e.Send("go infinite")
		assert.Equal(t, 1, strings.Count(e.Finish(), "bestmove"))
	})
}

func TestBenchEndsAsOpenBenchExpects(t *testing.T) {
	bench := func(stage string, flags ...string) (nodes string) {
		out, err := exec.Command(binaries.Stage(t, stage), append([]string{"bench"}, flags...)...).Output()
		require.NoError(t, err)
		require.Regexp(t, `\n[1-9]\d* nodes [1-9]\d* nps\n$`, string(out), stage)
		words := strings.Fields(string(out))
		return words[len(words)-4]
	}
	for _, stage := range stages.All {
		bench(stage.Name, "--depth", "1")
	}
	first, second := bench("10-bitboards"), bench("10-bitboards")
	assert.Equal(t, first, second)
}

// Polyglot speaks XBoard's protocol to us and UCI to the stage, and resigns for an engine that moves illegally.
func TestEveryStagePlaysAGameThroughPolyglot(t *testing.T) {
	polyglot := binaries.Outside(t, "polyglot")
	for _, stage := range stages.All {
		t.Run(stage.Name, func(t *testing.T) {
			x := gui.Start(t, polyglot, "-noini", "-ec", binaries.Stage(t, stage.Name))
			x.Send("xboard", "protover 2")
			assert.Contains(t, strings.Join(x.Until("feature done=1"), "\n"), stage.Name)
			x.Send("new", "easy", "sd 1")

			// Each "go" has the engine take over the side to move.
			b := board.New(board.Start())
			for b.Ending() == board.Ongoing {
				x.Send("go")
				lines := x.Until("move ", "1-0", "0-1", "1/2-1/2", "resign", "tellusererror")
				move, ok := board.FindMove(b, strings.TrimPrefix(lines[len(lines)-1], "move "))
				require.True(t, ok, "%q in %s", lines, b.Position().FEN())
				b.Play(move)
			}
			x.Send("quit")
			assert.NotContains(t, x.Finish(), "illegal")
		})
	}
}
