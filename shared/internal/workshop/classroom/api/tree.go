package api

import (
	"cmp"
	"context"

	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
	"github.com/plybyply/plybyply/shared/internal/workshop/classroom/tree"
)

type treeRequest struct {
	FEN   string `json:"fen"`
	Stage string `json:"stage"`
	Depth int    `json:"depth"`
}

// tree traces a search, on one thread and without a book.
func (s *server) tree(ctx context.Context, request treeRequest) (tree.Tree, error) {
	stage, err := s.course.Find(request.Stage)
	game, gameErr := s.parseOngoing(gameRequest{FEN: request.FEN})
	if err := cmp.Or(err, gameErr, within("depth", request.Depth, 1, maxDepth)); err != nil {
		return tree.Tree{}, err
	}
	options := engine.Options{NoBook: true}
	e, err := engine.New(stage, options)
	if err != nil {
		return tree.Tree{}, err
	}
	e.Trace = new(engine.Trace)

	capped, cancel := context.WithTimeout(ctx, maxThinking)
	defer cancel()
	result := e.Think(capped, game, engine.Limits{Depth: request.Depth, Nodes: maxTraceNodes})
	if err := cmp.Or(ctx.Err(), result.Err); err != nil {
		return tree.Tree{}, err
	}
	return tree.Chess(analysis.NewRecord(stage, options, game, result), e.Trace, game.Start, s.newBoard), nil
}

// A toyRequest is a tree's leaves in groups, or the nine cells of a tic-tac-toe grid.
type toyRequest struct {
	Game string `json:"game"`
}

// toy returns the trees of minimax and of alpha-beta on a small game.
func (s *server) toy(_ context.Context, request toyRequest) ([]tree.Tree, error) {
	if err := within("the length of the game", len(request.Game), 1, maxToyBytes); err != nil {
		return nil, err
	}
	whole, err := s.course.Walk(request.Game, false)
	if err != nil {
		return nil, err
	}
	pruned, err := s.course.Walk(request.Game, true)
	if err != nil {
		return nil, err
	}
	return []tree.Tree{tree.Toy("minimax", whole), tree.Toy("alpha-beta", pruned)}, nil
}
