package api

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/plybyply/plybyply/shared/internal/course"
	"github.com/plybyply/plybyply/shared/internal/workshop/classroom/pool"
)

const (
	// writeTimeout is how long a browser has to take what we send.
	writeTimeout = 30 * time.Second
	// worthZipping is the size from which a reply is compressed for the room's Wi-Fi.
	worthZipping = 32 << 10
)

// A failure is the body of a refusal, or the last line of a stream that broke off.
type failure struct {
	Error string `json:"error"`
	Busy  bool   `json:"busy,omitempty"` // Is it worth asking again?
}

// answer serves a question that has one answer, worked out in a pool.
func answer[Request, Reply any](p *pool.Pool, work func(context.Context, Request) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var reply Reply
		request, err := read[Request](w, r)
		if err == nil {
			err = p.Do(r.Context(), func() (err error) {
				defer course.Recover(&err)
				reply, err = work(r.Context(), request)
				return err
			})
		}
		if err != nil {
			refuse(w, err)
			return
		}
		writeJSON(w, r, reply)
	}
}

// stream serves a question whose answer comes in parts, each a line of JSON.
func stream[Request, Event any](work func(context.Context, Request, func(Event)) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		begun := false
		// A write fails only if the browser has gone, and then the context ends the work.
		send := func(line any) {
			begun = true
			control := http.NewResponseController(w)
			_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
			w.Header().Set("Content-Type", "application/x-ndjson")
			_ = json.NewEncoder(w).Encode(line)
			_ = control.Flush()
		}
		request, err := read[Request](w, r)
		if err == nil {
			err = work(r.Context(), request, func(event Event) { send(event) })
		}
		switch {
		case err != nil && begun:
			send(failure{err.Error(), errors.Is(err, pool.ErrBusy)})
		case err != nil:
			refuse(w, err)
		}
	}
}

// read decodes a request. It reads the body to its end, for only then does the
// server notice a connection that closes.
func read[Request any](w http.ResponseWriter, r *http.Request) (request Request, err error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if err != nil {
		return request, err
	}
	if err = json.Unmarshal(body, &request); err == nil {
		return request, nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return request, fmt.Errorf("%s cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	return request, fmt.Errorf("the request is not a JSON object: %w", err)
}

// refuse reports an error. All but a full queue are faults in the request.
func refuse(w http.ResponseWriter, err error) {
	status, message := http.StatusBadRequest, err.Error()
	switch {
	case errors.Is(err, pool.ErrBusy):
		status = http.StatusServiceUnavailable
		w.Header().Set("Retry-After", "2")
	case errors.As(err, new(*http.MaxBytesError)):
		status, message = http.StatusRequestEntityTooLarge, fmt.Sprintf("that is more than the %d KB that the classroom takes at once", maxRequestBytes>>10)
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(failure{message, status == http.StatusServiceUnavailable})
}

func writeJSON(w http.ResponseWriter, r *http.Request, reply any) {
	body, err := encode(w, r, reply)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	_, _ = w.Write(body)
}

// encode returns the body of a reply, and makes w ready for it.
func encode(w http.ResponseWriter, r *http.Request, reply any) ([]byte, error) {
	body, err := json.Marshal(reply)
	if err != nil {
		return nil, err
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
	w.Header().Set("Content-Type", "application/json")
	if len(body) < worthZipping || !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		return body, nil
	}
	w.Header().Set("Content-Encoding", "gzip")
	var zipped bytes.Buffer
	z, _ := gzip.NewWriterLevel(&zipped, gzip.BestSpeed) // The level is a valid one,
	_, _ = z.Write(body)                                 // and a buffer cannot fail.
	_ = z.Close()
	return zipped.Bytes(), nil
}

// within checks a number in a request.
func within(name string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s %d is out of range: want %d to %d", name, value, low, high)
	}
	return nil
}
