package main

import (
	"errors"
	"go/format"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/shared/board"
)

func TestPlayThenFit(t *testing.T) {
	dir := t.TempDir()
	play := func(name, threads string) []byte {
		path := filepath.Join(dir, name)
		require.NoError(t, program.Run(t.Context(), []string{"play", path, "--games", "20", "--nodes", "200", "--threads", threads}, io.Discard, io.Discard))
		games, err := os.ReadFile(path)
		require.NoError(t, err)
		return games
	}
	assert.Equal(t, play("one.txt", "1"), play("three.txt", "3"), "the threads change no game")
	require.ErrorIs(t, errors.Unwrap(program.Run(t.Context(), []string{"play", filepath.Join(dir, "one.txt")}, io.Discard, io.Discard)), os.ErrExist)

	var report strings.Builder
	weights := filepath.Join(dir, "weights.go")
	require.NoError(t, program.Run(t.Context(), []string{"fit", filepath.Join(dir, "one.txt"), "--epochs", "2", "--out", weights}, &report, io.Discard))
	assert.Contains(t, report.String(), "on those held out")

	source, err := os.ReadFile(weights)
	require.NoError(t, err)
	formatted, err := format.Source(source)
	require.NoError(t, err)
	assert.Equal(t, string(formatted), string(source))

	fitTo := func(out string) error {
		return program.Run(t.Context(), []string{"fit", filepath.Join(dir, "one.txt"), "--epochs", "1", "--out", out}, io.Discard, io.Discard)
	}
	require.NoError(t, fitTo(weights), "old weights are replaced")
	require.ErrorContains(t, fitTo(filepath.Join(dir, "three.txt")), "would be lost")
	require.ErrorContains(t, fitTo(filepath.Join(dir, "missing", "weights.go")), "--out: ")
}

func TestABadGameIsNamedByItsLine(t *testing.T) {
	err := readGames(strings.NewReader("\ufeff# games\r\n\r\n1-0 e2e4 e7e4\r\n"), "my.txt", nil)
	assert.EqualError(t, err, `my.txt:3: "e7e4" is not a legal move at ply 2`)
}

func TestFilesThatCannotBeReadSayWhy(t *testing.T) {
	require.ErrorContains(t, readGames(strings.NewReader(signature+"2\n"), "my.txt", nil), `my.txt:1: the file has format "2"`)
	require.ErrorContains(t, readGames(strings.NewReader("# games\r1-0 e2e4\r"), "my.txt", nil), "CR alone")
	require.ErrorContains(t, readGames(strings.NewReader("#\x00 \x00"), "my.txt", nil), "save the file as UTF-8")
}

func TestFilesJoinedOnWindowsAreRead(t *testing.T) {
	games := 0
	file := "\ufeff" + header + "\r\n1-0 e2e4\r\n"
	require.NoError(t, readGames(strings.NewReader(file+file+"\x1a"), "my.txt", func(board.Game, float64) { games++ }))
	assert.Equal(t, 2, games)
}

func FuzzReadGames(f *testing.F) {
	f.Add("# games\n1/2-1/2 e2e4 e7e5\n0-1\n")
	f.Fuzz(func(t *testing.T, text string) {
		_ = readGames(strings.NewReader(text), "fuzz", func(game board.Game, result float64) {
			again, sameResult, err := parseGame(strings.Fields(formatGame(game, result)))
			require.NoError(t, err)
			require.Equal(t, game, again)
			require.InDelta(t, result, sameResult, 0)
		})
	})
}
