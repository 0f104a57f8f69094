package classroom_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/served"
)

func TestAnyUCIProgramIsAnOpponent(t *testing.T) {
	const mateInOne = "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1"
	stockfish := binaries.Outside(t, "stockfish")
	room, err := served.StartCommand(exec.CommandContext(t.Context(), binaries.Workshop(t), "serve", "--listen", "0", "--engine", stockfish+",Hash=1,name=Rival"))
	require.NoError(t, err)
	defer room.Stop()

	var last object
	require.NoError(t, served.Stream(t.Context(), room, "think", object{"fen": mateInOne, "stage": "rival", "depth": 4}, func(event object) { last = event }))
	assert.Subset(t, last["record"], object{"stage": "rival", "san": "Ra1#", "mate": -1.0, "depth": 4.0})

	_, err = served.Ask[object](t.Context(), room, "tree", object{"stage": "rival", "depth": 1})
	require.ErrorContains(t, err, "rival speaks only UCI")
	err = served.Stream(t.Context(), room, "think", object{"stage": stockfish, "depth": 1}, func(object) {})
	require.ErrorContains(t, err, "there is no stage", "no request can name a program")

	b := open(t, room.URL+"/play?white=you&black=rival&depth=4&fen="+mateInOne)
	b.see(`select[name=black] optgroup[label="Other engines"]`, "rival")
	b.see(".status", "Black wins")
}

func TestAProgramThatCannotPlayIsRefusedAtOnce(t *testing.T) {
	for spec, message := range map[string]string{
		"./no-such-program": "there is no program at",
		"4":                 "there is an engine called 04-alphabeta already",
	} {
		_, err := served.StartCommand(exec.CommandContext(t.Context(), binaries.Workshop(t), "serve", "--listen", "0", "--engine", spec))
		require.ErrorContains(t, err, message)
	}
}
