//go:build plygen

// Makebook has stage 16 work out the first moves of the game, and writes them to
// builtin.bin. It takes about a minute, and writes the same book every time.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/stages/16-pruning/pruning"
	"github.com/plybyply/plybyply/stages/17-book/book"
)

const (
	plies    = 8     // that the book goes on for
	nodes    = 60000 // for each search
	margin   = 15    // centipawns that a book move may be worse than the best
	branches = 3     // the most moves for a position, in its first plies
)

// firstMoves are answered even where the book would not play them itself.
var firstMoves = []string{"e2e4", "d2d4", "c2c4", "g1f3"}

type maker struct {
	engine *engine.Engine
	seen   map[uint64]bool
	book   book.Book
}

func main() {
	e, err := engine.New(pruning.Stage, engine.Options{HashMB: 2})
	if err != nil {
		log.Fatal(err)
	}
	m := maker{engine: e, seen: map[uint64]bool{}}
	start := board.Game{Start: board.Start()}
	m.explore(start)
	for _, text := range firstMoves {
		move, _ := board.FindMove(start.Board(), text)
		m.explore(after(start, move))
	}

	slices.SortStableFunc(m.book, func(a, b book.Entry) int { return cmp.Compare(a.Key, b.Key) })
	if err := os.WriteFile("builtin.bin", m.book.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d moves in %d positions\n", len(m.book), len(m.seen))
}

// explore enters the best few moves at the end of a game, and goes on after each.
// To find the next best move, it searches again without those already found.
func (m *maker) explore(game board.Game) {
	b := game.Board()
	key := book.Key(b)
	if len(game.Moves) == plies || m.seen[key] {
		return
	}
	m.seen[key] = true

	left, best := slices.Clone(b.Moves()), -engine.Infinity
	for n := 0; n < branches-len(game.Moves)/4 && len(left) > 0; n++ {
		found := m.engine.Think(context.Background(), game, engine.Limits{Nodes: nodes, Moves: left})
		best = max(best, found.Score)
		if best-found.Score > margin {
			return
		}
		m.book = append(m.book, book.Entry{Key: key, Move: book.Encode(found.Move), Weight: uint16(1 + margin - (best - found.Score))})
		m.explore(after(game, found.Move))
		left = slices.DeleteFunc(left, func(move board.Move) bool { return move == found.Move })
	}
}

func after(game board.Game, move board.Move) board.Game {
	game.Moves = append(slices.Clone(game.Moves), move)
	return game
}
