package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// A games file has one game on each line: its result, and then its moves from the
// start as UCI writes them. Blank lines, and lines that begin with #, are skipped.
const (
	signature = "# Ply by Ply self-play games, format "
	header    = signature + "1"
)

// results are in order of what White gets: 0, ½ and 1.
var results = []string{"0-1", "1/2-1/2", "1-0"}

func formatGame(game board.Game, result float64) string {
	words := []string{results[int(2*result)]}
	for _, move := range game.Moves {
		words = append(words, move.String())
	}
	return strings.Join(words, " ")
}

func parseGame(words []string) (game board.Game, result float64, err error) {
	halves := slices.Index(results, words[0])
	if halves < 0 {
		return game, 0, fmt.Errorf("%.20q is not a result: want 1-0, 0-1 or 1/2-1/2", words[0])
	}
	game.Start = board.Start()
	b := bitboards.NewBoard(game.Start)
	for _, word := range words[1:] {
		move, ok := board.FindMove(b, word)
		if !ok {
			return game, 0, fmt.Errorf("%.20q is not a legal move at ply %d", word, len(game.Moves)+1)
		}
		b.Play(move)
		game.Moves = append(game.Moves, move)
	}
	return game, float64(halves) / 2, nil
}

// readGames calls visit with each game in r. A line may be 64 KB long.
func readGames(r io.Reader, name string, visit func(game board.Game, result float64)) error {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	line := 1
	for ; lines.Scan(); line++ {
		text := strings.Trim(lines.Text(), " \t\r\uFEFF\x1a") // Files joined on Windows have the last two.
		if strings.Contains(text, "\x00") {
			return fmt.Errorf("%s:%d: this is not plain text; save the file as UTF-8", name, line)
		}
		if strings.Contains(text, "\r") {
			return fmt.Errorf("%s:%d: the lines end in CR alone; save the file with LF or CRLF", name, line)
		}
		if strings.HasPrefix(text, signature) && text != header {
			return fmt.Errorf("%s:%d: the file has format %.20q, and this program reads format 1", name, line, text[len(signature):])
		}
		words := strings.Fields(text)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		game, result, err := parseGame(words)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, line, err)
		}
		visit(game, result)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%s:%d: the line is longer than 64 KB", name, line)
	}
	return lines.Err()
}
