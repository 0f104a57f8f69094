// Package api answers the questions that the classroom's pages ask of the stages.
//
// It remembers nothing about anyone. Each request carries its whole game, so no
// two games can be mixed up, and a restart loses none.
package api

import (
	"net/http"
	"runtime"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/internal/course"
	"github.com/plybyply/plybyply/shared/internal/workshop/classroom/pool"
)

// What one request may ask for.
const (
	maxRequestBytes = 256 << 10
	maxPlies        = 2000
	maxPositions    = 100
	maxDepth        = 20
	maxHashMB       = 64
	maxThinking     = 5 * time.Second  // for one move
	maxSearchTime   = 20 * time.Second // that a search by itself may be told to take
	maxMeasuring    = 30 * time.Second // that any one search may take
	maxTracing      = 30 * time.Second // for the search of one tree
	maxTraceNodes   = 500_000          // in that search
	maxListedNodes  = 20_000           // in one reply about it
	maxLine         = 128              // moves, from a tree's root
	maxToyBytes     = 400
)

type server struct {
	course course.Course
	// newBoard makes the quickest board that the course has, for the work that is no stage's own.
	newBoard func(board.Position) board.Board
	share    string

	// Each kind of work has a pool of its own, so that none can starve another.
	moves, races, trees, listings, chores *pool.Pool

	measured memo
	traces   traces
	outbox   outbox
}

// New returns the handler of every route under /api/. If other machines can reach
// the site, share is the address to give them.
func New(c course.Course, share string) http.Handler {
	cores := runtime.GOMAXPROCS(0)
	s := &server{
		course: c, newBoard: board.New, share: share,
		moves:    pool.New(cores, 48*cores, 4*time.Second),
		races:    pool.New(max(cores/2, 1), 64, maxMeasuring),
		trees:    pool.New(max(cores/2, 1), 128, 20*time.Second),
		listings: pool.New(max(cores/2, 1), 256, 20*time.Second),
		chores:   pool.New(2*cores, 512, 4*time.Second),
	}
	for _, stage := range c.Stages {
		if stage.NewBoard != nil {
			s.newBoard = stage.NewBoard
			break
		}
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /api/course", func(w http.ResponseWriter, r *http.Request) { writeJSON(w, r, s.describe()) })
	mux.HandleFunc("GET /api/status", func(w http.ResponseWriter, r *http.Request) { writeJSON(w, r, s.status()) })
	mux.Handle("POST /api/game", answer(s.chores, s.game))
	mux.Handle("POST /api/import", answer(s.chores, s.importGame))
	mux.Handle("POST /api/positions", answer(s.chores, s.importPositions))
	mux.Handle("POST /api/export", answer(s.chores, s.exportGame))
	mux.Handle("POST /api/evaluation", answer(s.chores, s.evaluation))
	mux.Handle("POST /api/bitboards", answer(s.chores, s.bitboards))
	mux.Handle("POST /api/tables", answer(s.chores, s.tables))
	mux.Handle("POST /api/order", answer(s.chores, s.order))
	mux.Handle("POST /api/keys", answer(s.trees, s.keys))
	mux.Handle("POST /api/mine", answer(pool.New(cores, 64, time.Minute), s.mine)) // A build must hold up no chore.
	mux.Handle("POST /api/search", stream(s.analyse))
	mux.Handle("POST /api/toy", traced(s, listToy))
	mux.Handle("POST /api/tree", traced(s, listTree))
	mux.Handle("POST /api/tree/seek", traced(s, seek))
	mux.Handle("POST /api/tree/parting", traced(s, part))
	mux.Handle("POST /api/tree/visits", traced(s, countVisits))
	mux.Handle("POST /api/think", stream(s.think))
	mux.Handle("POST /api/review", stream(s.review))
	mux.Handle("POST /api/compare", stream(s.compare))
	return mux
}

// A statusReply says how many searches are running, and how many wait their turn.
type statusReply struct {
	Running int `json:"running"`
	Waiting int `json:"waiting"`
}

func (s *server) status() (reply statusReply) {
	for _, p := range []*pool.Pool{s.moves, s.races, s.trees, s.listings} {
		running, waiting := p.Load()
		reply.Running += running
		reply.Waiting += waiting
	}
	return reply
}
