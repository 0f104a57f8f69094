package board_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

func TestParseFENForgives(t *testing.T) {
	for name, c := range map[string][2]string{
		"four fields":              {strings.TrimSuffix(start, " 0 1"), start},
		"five fields":              {strings.TrimSuffix(start, " 1"), start},
		"spaces and quotes":        {` "` + strings.ReplaceAll(start, " ", " \t ") + "\"\r\n", start},
		"a word processor's":       {"\ufeff“" + strings.NewReplacer("-", "–", " ", "\u00a0").Replace(start) + "”", start},
		"a closing semicolon":      {start + " ;\r\n", start},
		"rights after castling":    {"r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 1", "r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 1"},
		"move number 0":            {strings.Replace(start, "0 1", "0 0", 1), start},
		"rooks' files":             {strings.Replace(start, "KQkq", "HAha", 1), start},
		"castling with no rook":    {"4k3/8/8/8/8/8/8/4K3 w K - 0 1", "4k3/8/8/8/8/8/8/4K3 w - - 0 1"},
		"castling, king elsewhere": {"r3k3/8/8/8/8/8/8/3K3R w Kq - 0 1", "r3k3/8/8/8/8/8/8/3K3R w q - 0 1"},
		"en passant, no victim":    {"4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", "4k3/8/8/3P4/8/8/8/4K3 w - - 0 1"},
		"en passant, wrong rank":   {"4k3/8/8/3Pp3/8/8/8/4K3 w - e3 0 1", "4k3/8/8/3Pp3/8/8/8/4K3 w - - 0 1"},
		"en passant, pinned":       {"8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1", "8/8/8/r2Pp2K/8/8/4k3/8 w - - 0 1"},
		"en passant that applies":  {"4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 9", "4k3/8/8/3Pp3/8/8/8/4K3 w - e6 0 9"},
	} {
		p, err := board.ParseFEN(c[0])
		require.NoError(t, err, name)
		assert.Equal(t, c[1], p.FEN(), name)
	}
	assert.Equal(t, start, board.Start().FEN())
}

func TestParseFENNamesTheCause(t *testing.T) {
	for fen, cause := range map[string]string{
		"":                                                       "got 0",
		strings.Repeat("8/", 300):                                "limit",
		"4k3/8/8/8/8/8/4K3 w - - 0 1":                            "8 ranks",
		"4k4/8/8/8/8/8/8/4K3 w - - 0 1":                          "rank 8",
		"4k3/8/8/8/8/8/8/4K2é w - - 0 1":                         "'é'",
		"4k3/8/8/8/8/8/8/4K3 x - - 0 1":                          "side to move",
		"4k3/8/8/8/8/8/8/4K3 w Z - 0 1":                          "castling",
		"4k3/8/8/8/8/8/8/R4K1R w HA - 0 1":                       "Chess960",
		"r2k4/8/8/8/8/8/8/4K2R w Ha - 0 1":                       "Chess960",
		"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb -":                   "Chess960",
		"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq -":                   "Chess960",
		"4k3/8/8/8/8/8/8/4K3 w - z9 0 1":                         "en-passant",
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":                         "half-move clock",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 x":                          "move number",
		"8/8/8/8/8/8/8/4K3 w - - 0 1":                            "Black has no king",
		"4k3/8/8/8/8/8/8/K3K3 w - - 0 1":                         "White has 2 kings",
		"P3k3/8/8/8/8/8/8/4K3 w - - 0 1":                         "pawn on a8",
		"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1":                        "Black is in check",
		"8/8/8/8/8/8/4k3/4K3 b - - 0 1":                          "White is in check",
		"QQQQQQbk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1": "promoted pieces",
	} {
		_, err := board.ParseFEN(fen)
		assert.ErrorContains(t, err, cause, fen)
	}
}

// The library parses every FEN in one global buffer.
func TestBoardsMadeAtOnceKeepTheirOwnPieces(t *testing.T) {
	var all sync.WaitGroup
	for fen, moves := range map[string]int{start: 20, "4k3/8/8/8/8/8/8/4K3 w - - 0 1": 5} {
		all.Go(func() {
			for range 2000 {
				assert.Len(t, board.New(board.MustParseFEN(fen)).Moves(), moves)
			}
		})
	}
	all.Wait()
}

func FuzzParseFEN(f *testing.F) {
	f.Add(start)
	f.Add("r3k2r/1P4P1/8/2pP4/5p2/8/1p2P1p1/R3K2R w KQkq c6")
	f.Add("8/8/8/r2Pp2K/8/8/4k3/8 w - e6")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := board.ParseFEN(fen)
		if err != nil {
			return
		}
		again := board.MustParseFEN(p.FEN()) // It has lost only an en-passant square that cannot be used.
		require.Equal(t, board.Position{
			Squares: p.Squares, Turn: p.Turn, Castling: p.Castling, EnPassant: p.EnPassant, HalfMoves: p.HalfMoves, FullMoves: p.FullMoves,
		}, again)
		require.Equal(t, board.Perft(board.New(p), 2), board.Perft(board.New(p.Mirror()), 2))
	})
}
