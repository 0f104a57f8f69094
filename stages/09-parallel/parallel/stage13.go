package parallel

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// A Member can search one subtree, as stage 08's searcher can. Stage 13 gives each thread one.
type Member interface {
	Subtree(m *engine.Meter, b board.Board, depth, ply, alpha, beta int) int
}
