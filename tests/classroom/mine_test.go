package classroom_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/served"
)

const mySearch = "work/04-alphabeta/alphabeta/search.go"

// A learner has a checkout of their own, in which they have begun exercise 04, and a classroom there.
type learner struct {
	folder, workshop string
	room             *served.Classroom
	starter, answer  string // two versions of mySearch
}

// TestTheLearnersEngine has one checkout for all its parts, as Go must compile each afresh.
func TestTheLearnersEngine(t *testing.T) {
	l := learner{folder: filepath.Join(t.TempDir(), "my course"), workshop: binaries.Workshop(t)}
	for _, name := range []string{"shared", "stages"} {
		require.NoError(t, os.CopyFS(filepath.Join(l.folder, name), os.DirFS("../../"+name)))
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile("../../" + name)
		require.NoError(t, err)
		l.save(t, name, string(text))
	}
	l.run(t, "exercise", "4")
	l.starter, l.answer = l.read(t, mySearch), l.read(t, "stages/04-alphabeta/alphabeta/search.go")

	var err error
	l.room, err = served.StartCommand(l.command(t.Context(), "serve", "--listen", "0"))
	require.NoError(t, err)
	defer l.room.Stop()

	t.Run("on the command line", l.commandLine)
	t.Run("through the same routes", l.routes)
	t.Run("is never a path", l.paths)
	t.Run("has its mistakes placed", l.mistakes)
	t.Run("is followed by the pages", l.pages)
	t.Run("parts from ours where it is wrong", l.partings)
	t.Run("is one of a class, from marks to podium", l.class)
}

func (l learner) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, l.workshop, args...)
	cmd.Dir = l.folder
	return cmd
}

func (l learner) run(t *testing.T, args ...string) string {
	output, err := l.command(t.Context(), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

func (l learner) read(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join(l.folder, name))
	require.NoError(t, err)
	return string(text)
}

func (l learner) save(t *testing.T, name, text string) {
	require.NoError(t, os.WriteFile(filepath.Join(l.folder, name), []byte(text), 0o666))
}

// think returns the record of a stage's move in the Dragon.
func (l learner) think(t *testing.T, stage string, depth int) (record object, err error) {
	err = served.Stream(t.Context(), l.room, "think", object{"fen": dragon, "stage": stage, "depth": depth}, func(event object) {
		if event["type"] == "reply" {
			record = event["record"].(object)
		}
	})
	return record, err
}

func (l learner) commandLine(t *testing.T) {
	l.save(t, mySearch, l.answer)
	assert.Regexp(t, `my-04-alphabeta +3,529 +same`, l.run(t, "compare", "4", "my-04", "--pair", "--depth", "3", "--fen", dragon))

	played := func(player string) string {
		_, result, found := strings.Cut(l.run(t, "match", player+",name=a", "2", "--games", "2", "--depth", "2", "--quiet"), "a against")
		require.True(t, found)
		return result
	}
	assert.Equal(t, played("4"), played("my-4"), "the same engine plays the same games")
	assert.Contains(t, l.run(t, "ladder", "my-04", "--games", "2", "--depth", "1"), "my-04-alphabeta against 03-minimax")
}

func (l learner) routes(t *testing.T) {
	for code, ours := range map[string]string{l.starter: "3", l.answer: "4"} {
		l.save(t, mySearch, code)
		want, err := l.think(t, ours, 2)
		require.NoError(t, err)
		got, err := l.think(t, "my-04", 2)
		require.NoError(t, err)
		assert.Equal(t, []any{"my-04-alphabeta", want["nodes"], want["line"]}, []any{got["stage"], got["nodes"], got["line"]})

		tree, err := served.Ask[struct{ Nodes []object }](t.Context(), l.room, "tree", object{"fen": dragon, "stage": "my-04", "depth": 2})
		require.NoError(t, err)
		assert.Len(t, tree.Nodes, int(want["nodes"].(float64)))
	}

	require.NoError(t, os.RemoveAll(filepath.Join(l.folder, "bin")))
	_, err := l.think(t, "my-04", 1)
	assert.NoError(t, err, "a program that has been cleared away is built again")
}

func (l learner) paths(t *testing.T) {
	for _, name := range []string{"work/04-alphabeta", "my-../stages/04-alphabeta", "my-04/../04", l.workshop} {
		_, err := l.think(t, name, 1)
		assert.ErrorContains(t, err, "there is no stage", name)
	}
}

// blunders is a file in which the depth chooses a mistake. Should nothing stop it, the glutton stops itself.
const blunders = `package alphabeta

var hoard [][]byte

func dive(n int) int { return dive(n+1) + 1 }

func blunder(depth int) {
	if depth == 11 { hoard[depth] = nil }
	for depth == 12 {}
	if depth == 13 { dive(0) }
	for depth == 14 && len(hoard) < 1500 { hoard = append(hoard, make([]byte, 1<<20)) }
	for depth == 14 {}
	if depth == 15 { go func() { panic("elsewhere") }(); select {} }
}
`

func (l learner) mistakes(t *testing.T) {
	const file = "work/04-alphabeta/alphabeta/blunders.go"
	l.save(t, file, blunders)
	defer func() { require.NoError(t, os.Remove(filepath.Join(l.folder, file))) }()
	l.save(t, mySearch, strings.Replace(l.answer, "s.Meter = m", "s.Meter = m; blunder(depth)", 1))

	for depth, message := range map[int]string{
		11: `crashed at %s:8: panic: runtime error: index out of range`,
		12: `is stuck at %s:9:`,
		13: `overflowed the stack at %s:5:`,
		14: `ran out of memory at %s:1[12]:`, // It may have all that it wants before the guard next looks.
		15: `crashed at %s:13: panic: elsewhere`,
	} {
		_, err := l.think(t, "my-04", depth)
		require.Error(t, err)
		assert.Regexp(t, "my-04-alphabeta "+fmt.Sprintf(message, file), err.Error())
	}
	_, err := l.think(t, "my-04", 1)
	require.NoError(t, err, "the server stands")

	assert.Contains(t, l.run(t, "match", "my-04,depth=11", "1", "--games", "2", "--depth", "1"), "crashed at "+file+":8")
}

func (l learner) pages(t *testing.T) {
	l.save(t, mySearch, l.starter)
	b := open(t, l.room.URL+"/compare?stages=04,my-04&depth=2")
	b.see(".choices summary", "Yours")
	same := func() bool { counts := b.texts(".figure b"); return len(counts) == 2 && counts[0] == counts[1] }
	b.see(".figure", "more")

	l.save(t, mySearch, l.answer+"\nfunc broken() int {}\n")
	b.see(".mine pre", mySearch)
	l.save(t, mySearch, l.answer)
	b.eventually("the count of the answer that was saved", same)
	assert.Empty(t, b.texts(".mine pre"))

	l.save(t, mySearch, strings.Replace(l.answer, "s.Meter = m", `s.Meter = m; if depth > 0 { panic("not yet") }`, 1))
	b = open(t, l.room.URL+"/play?white=you&black=my-04&depth=2&fen=r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1")
	b.see("body", "panic: not yet")
	l.save(t, mySearch, l.answer)
	b.see(".status", "Black wins")
}

func (l learner) partings(t *testing.T) {
	const fen = "4k3/8/2n1p3/3p4/8/2N2B2/8/4K3 w - - 0 1"
	for how, slip := range map[string][2]string{
		"":                {"", ""},
		"another window":  {"-beta, -alpha", "-engine.Infinity, -alpha"},
		"a missed cutoff": {"score >= beta", "score > beta"},
		"another score":   {"s.Leaf(s.evaluate(b))", "s.Leaf(s.evaluate(b) + 1)"},
	} {
		require.Contains(t, l.answer, slip[0])
		l.save(t, mySearch, strings.Replace(l.answer, slip[0], slip[1], 1))
		parting, err := served.Ask[struct{ How string }](t.Context(), l.room, "tree/parting", object{"stage": "04", "beside": "my-04", "fen": fen, "depth": 3})
		require.NoError(t, err)
		assert.Equal(t, how, parting.How)
	}

	l.save(t, mySearch, strings.Replace(l.answer, "score >= beta", "score > beta", 1))
	failure, _ := l.command(t.Context(), "check", "4").Output() // It is meant to fail.
	_, link, found := strings.Cut(string(failure), "http://127.0.0.1:8064")
	require.True(t, found, "%s", failure)
	open(t, l.room.URL+strings.Fields(link)[0]).see(".parting", "a missed cutoff")
}
