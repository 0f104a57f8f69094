package api

import (
	"bytes"
	"cmp"
	"context"

	"github.com/plybyply/plybyply/shared/internal/chess/pgn"
	"github.com/plybyply/plybyply/shared/internal/chess/positions"
)

type tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// An importRequest is a PGN, FEN or EPD file as it was saved, in whatever encoding.
type importRequest struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// importGame returns the first game or position in a file.
func (s *server) importGame(_ context.Context, request importRequest) (gameReply, error) {
	game, err := positions.First(bytes.NewReader(request.Data), cmp.Or(request.Name, "the text"))
	if err != nil {
		return gameReply{}, err
	}
	if len(game.Moves) > maxPlies {
		return gameReply{}, errTooLong
	}

	reply := s.replay(game.Game)
	for _, t := range game.Tags {
		reply.Tags = append(reply.Tags, tag(t))
	}
	if game.Result != pgn.Unfinished {
		reply.Tags = append(reply.Tags, tag{"Result", game.Result.String()})
	}
	return reply, nil
}

type exportRequest struct {
	gameRequest
	Tags []tag `json:"tags"`
}

type exportReply struct {
	PGN string `json:"pgn"`
}

func (s *server) exportGame(_ context.Context, request exportRequest) (exportReply, error) {
	game, b, err := s.parse(request.gameRequest)
	if err == nil {
		err = within("the number of tags", len(request.Tags), 0, pgn.MaxTags)
	}
	if err != nil {
		return exportReply{}, err
	}

	record := pgn.Game{Game: game, Result: pgn.ResultOf(b)}
	for _, t := range request.Tags {
		if t.Name != "Result" {
			record.Tags.Set(t.Name, t.Value)
			continue
		}
		// Was it resigned or agreed drawn? Then only the tag knows.
		for _, result := range []pgn.Result{pgn.WhiteWins, pgn.BlackWins, pgn.Drawn} {
			if t.Value == result.String() {
				record.Result = cmp.Or(record.Result, result)
			}
		}
	}
	return exportReply{record.String()}, nil
}
