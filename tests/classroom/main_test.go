// Package classroom_test uses the classroom, served and exported, as its visitors do: over HTTP, and in Chromium.
package classroom_test

import (
	"context"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/served"
)

// patience is how long a test waits for anything. It is only there to end a hang.
const patience = 2 * time.Minute

const dragon = "2rq1rk1/pp1bppbp/3p1np1/4n3/3NP3/1BN1BP2/PPPQ2PP/2KR3R w - - 9 12"

// object is a JSON object.
type object = map[string]any

var shared struct {
	once     sync.Once
	room     *served.Classroom
	err      error
	cleanups []func()
}

func TestMain(m *testing.M) {
	status := m.Run()
	for _, cleanup := range shared.cleanups {
		cleanup()
	}
	os.Exit(status)
}

// room returns the classroom that the tests share.
func room(t *testing.T) *served.Classroom {
	t.Helper()
	workshop := binaries.Workshop(t)
	shared.once.Do(func() {
		if shared.room, shared.err = served.Start(context.Background(), workshop, "0"); shared.err == nil {
			shared.cleanups = append(shared.cleanups, func() { shared.room.Stop() })
		}
	})
	require.NoError(t, shared.err)
	return shared.room
}

func ask[Reply any](t *testing.T, route string, request any) Reply {
	t.Helper()
	reply, err := served.Ask[Reply](t.Context(), room(t), route, request)
	require.NoError(t, err)
	return reply
}

func collect[Event any](t *testing.T, route string, request object) (events []Event) {
	t.Helper()
	require.NoError(t, served.Stream(t.Context(), room(t), route, request, func(e Event) { events = append(events, e) }))
	return events
}
