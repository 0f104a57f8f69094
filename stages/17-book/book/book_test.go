package book_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/17-book/book"
	"github.com/plybyply/plybyply/stages/internal/stagetest"
)

func TestKeysAreThePublishedOnes(t *testing.T) {
	for moves, key := range map[string]uint64{
		"":                                   0x463b96181691fc9c,
		"e2e4":                               0x823c9b50fd114196,
		"e2e4 d7d5":                          0x0756b94461c50fb0,
		"e2e4 d7d5 e4e5":                     0x662fafb965db29d4,
		"e2e4 d7d5 e4e5 f7f5":                0x22a48b5a8e47ff78,
		"e2e4 d7d5 e4e5 f7f5 e1e2":           0x652a607ca3f242c1,
		"e2e4 d7d5 e4e5 f7f5 e1e2 e8f7":      0x00fdd303c946bdd9,
		"a2a4 b7b5 h2h4 b5b4 c2c4":           0x3c8123ea7b067637,
		"a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3": 0x5c3f9b829b279560,
	} {
		b := stagetest.Game(t, stagetest.Start, strings.Fields(moves)...).Board()
		assert.Equal(t, key, book.Key(b), moves)
		assert.Equal(t, key, book.Key(board.New(b.Position())), moves)
	}
}

func TestAPinnedPawnStillCountsForEnPassant(t *testing.T) {
	for _, c := range []struct {
		before, move, after, square string
		counts                      bool
	}{
		{"8/4p3/8/r2P3K/8/8/4k3/8 b - -", "e7e5", "8/8/8/r2Pp2K/8/8/4k3/8 w -", "e6", true},
		{"k7/8/8/8/p7/8/1P6/R3K3 w - -", "b2b4", "k7/8/8/8/pP6/8/8/R3K3 b -", "b3", true},
		{"2b1k3/3p4/8/4P3/8/7K/8/8 b - -", "d7d5", "2b1k3/8/8/3pP3/8/7K/8/8 w -", "d6", true}, // in check
		{"4k3/7p/8/P7/8/8/8/4K3 b - -", "h7h5", "4k3/8/8/P6p/8/8/8/4K3 w -", "h6", false},     // no pawn beside it
	} {
		played, given := stagetest.Game(t, c.before, c.move).Board(), stagetest.Game(t, c.after+" "+c.square)
		assert.Equal(t, book.Key(played), book.Key(given.Board()), c.after)
		assert.Equal(t, c.counts, book.Key(played) != book.Key(stagetest.Game(t, c.after+" -").Board()), c.after)

		reply, path := played.Moves()[0], filepath.Join(t.TempDir(), "my.bin")
		require.NoError(t, os.WriteFile(path, book.Book{{Key: book.Key(played), Move: book.Encode(reply), Weight: 1}}.Bytes(), 0o600))
		found := stagetest.Engine(t, book.Stage, engine.Options{BookFile: path}).Think(t.Context(), given, engine.Limits{Depth: 1})
		assert.True(t, found.Book, c.after)

		played.Play(reply)
		given.Moves = append(given.Moves, reply)
		assert.Equal(t, book.Key(played), book.Key(given.Board()), "a move after %s", c.after)
	}
}

func TestCastlingIsOnlyAKingsMove(t *testing.T) {
	const e1h1, e1a1, b7b8n = 4<<6 | 7, 4 << 6, 1<<12 | 49<<6 | 57
	for _, c := range []struct {
		fen  string
		code uint16
		want string
	}{
		{"4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", e1h1, "e1g1"},
		{"4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", e1a1, "e1c1"},
		{"3k4/8/8/8/8/8/1K6/4R3 w - - 0 1", e1h1, "e1h1"},
		{"3k4/8/8/8/8/8/1K6/4R3 w - - 0 1", e1a1, "e1a1"},
		{"4k3/8/8/8/8/8/8/R3K2R w - - 0 1", e1h1, "0000"},
		{"4k3/1P6/8/8/8/8/8/4K3 w - - 0 1", b7b8n, "b7b8n"},
	} {
		b := stagetest.Game(t, c.fen).Board()
		one := book.Book{{Key: book.Key(b), Move: c.code, Weight: 1}}
		assert.Equal(t, c.want, one.Move(b, rand.New(rand.NewPCG(1, 1))).String(), c.fen)
	}
}

func TestMovesAreChosenByWeight(t *testing.T) {
	b, dice := board.New(board.Start()), rand.New(rand.NewPCG(1, 1))
	entry := func(text string, weight uint16) book.Entry {
		move, _ := board.FindMove(b, text)
		return book.Entry{Key: book.Key(b), Move: book.Encode(move), Weight: weight}
	}
	weighted, chosen := book.Book{entry("a2a3", 0), entry("e2e4", 3), entry("d2d4", 1)}, map[string]int{}
	for range 2000 {
		chosen[weighted.Move(b, dice).String()]++
	}
	assert.Len(t, chosen, 2)
	assert.InDelta(t, 1500, chosen["e2e4"], 80)
	assert.Equal(t, board.NoMove, weighted[:1].Move(b, dice), "all weights are zero")
}

func TestBadFilesAreRefused(t *testing.T) {
	good := book.Book{{Key: 1, Move: 1, Weight: 1}, {Key: 2, Move: 1, Weight: 1}}.Bytes()
	for cause, data := range map[string][]byte{
		"empty":               {},
		"truncated":           good[:25],
		"out of order":        slices.Concat(good[16:], good[:16]),
		"not a Polyglot book": []byte("[Event \"A game\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"),
		"no position":         make([]byte, 64),
	} {
		path := filepath.Join(t.TempDir(), "my.bin")
		require.NoError(t, os.WriteFile(path, data, 0o600))
		_, err := engine.New(book.Stage, engine.Options{BookFile: path})
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, err, "my.bin")
	}
	_, err := book.Open(t.TempDir())
	assert.ErrorContains(t, err, "not a file")
}

func TestTheBuiltInBookOpensAndThenTheSearchTakesOver(t *testing.T) {
	e, game := stagetest.Engine(t, book.Stage, engine.Options{}), stagetest.Game(t, stagetest.Start, "e2e4")
	for {
		found := e.Think(t.Context(), game, engine.Limits{Depth: 4})
		if !found.Book {
			stagetest.SameTree(t, stagetest.Engine(t, pruning.Stage, engine.Options{}).Think(t.Context(), game, engine.Limits{Depth: 4}), found, "out of the book")
			break
		}
		stagetest.RequireLegal(t, game, found.Line)
		game.Moves = append(game.Moves, found.Move)
	}
	assert.GreaterOrEqual(t, len(game.Moves), 8)
}

func FuzzParse(f *testing.F) {
	b := board.New(board.Start())
	f.Add(book.Book{{Key: book.Key(b), Move: 12<<6 | 28, Weight: 1}}.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := book.Parse(data)
		if err != nil {
			return
		}
		require.Len(t, parsed.Bytes(), len(data))
		if move := parsed.Move(b, rand.New(rand.NewPCG(1, 1))); move != board.NoMove {
			require.Contains(t, b.Moves(), move)
		}
	})
}
