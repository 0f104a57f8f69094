package stable

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/plybyply/plybyply/tests/internal/binaries"
	"github.com/plybyply/plybyply/tests/internal/served"
)

type object = map[string]any

func classroom(t *testing.T) (url string) {
	c, err := served.Start(t.Context(), binaries.Workshop(t), "0")
	require.NoError(t, err)
	t.Cleanup(func() { c.Stop() })
	return c.URL
}

// ask follows any redirects to an answer. A nil request makes it a GET.
func ask(t *testing.T, url string, request object) (status int, answer string) {
	method, body := http.MethodGet, io.Reader(nil)
	if request != nil {
		text, err := json.Marshal(request)
		require.NoError(t, err)
		method, body = http.MethodPost, bytes.NewReader(text)
	}
	r, err := http.NewRequestWithContext(t.Context(), method, url, body)
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(r)
	require.NoError(t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(text)
}

func TestPagesAreKept(t *testing.T) {
	url := classroom(t)
	for _, route := range strings.Fields(read(t, "testdata/routes.txt")) {
		status, _ := ask(t, url+route, nil)
		assert.Equal(t, http.StatusOK, status, "people have links to %s: if it has moved, redirect it", route)
	}
}

func TestFieldsOfTheAPIAreKept(t *testing.T) {
	calls := []struct {
		route   string
		request object
	}{
		{"course", nil},
		{"status", nil},
		{"game", object{"fen": "", "moves": []string{"f2f3", "e7e5"}, "typed": "2. g4 Qh4#"}},
		{"game", object{}},
		{"import", object{"name": "game.pgn", "data": []byte(read(t, "testdata/v1/game.pgn"))}},
		{"export", object{"fen": mateInOne, "moves": []string{"a1a8"}, "tags": []object{{"name": "White", "value": "Me"}}}},
		{"evaluation", object{"fen": mateInOne, "stage": "5"}},
		{"bitboards", object{"fen": mateInOne, "square": "a1"}},
		{"toy", object{"game": "XO..X...O"}},
		{"tree", object{"fen": "", "stage": "4", "depth": 2}},
		{"think", object{"fen": "", "moves": []string{"e2e4"}, "stage": "4", "depth": 2, "seed": 1}},
		{"think", object{"fen": mateInOne, "stage": "8", "depth": 3}},
		{"think", object{"stage": "17", "movetime": 50}},
		{"search", object{"fen": mateInOne, "stage": "4", "depth": 2, "nodes": 1000}},
		{"review", object{"fen": "", "moves": []string{"f2f3", "e7e5", "g2g4", "d8h4"}}},
		{"positions", object{"name": "list.epd", "data": []byte(mateInOne)}},
		{"order", object{"fen": mateInOne, "stage": "6"}},
		{"keys", object{"fen": mateInOne, "stage": "8"}},
		{"network", object{"fen": mateInOne, "neuron": 0}},
		{"compare", object{"fen": "", "stages": []string{"3", "4"}, "depth": 2, "threads": 1}},
	}
	url := classroom(t)
	var offered []string
	for _, call := range calls {
		status, answer := ask(t, url+"/api/"+call.route, call.request)
		require.Equal(t, http.StatusOK, status, "%s: %s", call.route, answer)
		offered = append(offered, fieldsOf(t, call.route+" answers ", answer)...)

		// A field that is no longer read would be ignored, whatever it held.
		for name := range call.request {
			spoilt := maps.Clone(call.request)
			spoilt[name] = true
			if status, refusal := ask(t, url+"/api/"+call.route, spoilt); status == http.StatusBadRequest {
				offered = append(offered, call.route+" takes ."+name)
				offered = append(offered, fieldsOf(t, call.route+" refuses ", refusal)...)
			}
		}
	}
	assertStillThere(t, "testdata/api.txt", offered)
}
