package main

import (
	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
)

// ---- From our 02-material ----

// values are in centipawns. The king has none: both sides always have one.
var values = [8]int{
	board.Pawn:   100,
	board.Knight: 310,
	board.Bishop: 325,
	board.Rook:   500,
	board.Queen:  925,
}

// Value returns what a kind of piece is worth, in centipawns.
func Value(kind board.Kind) int { return values[kind] }

// Evaluate returns how much material the side to move is ahead.
func Evaluate(b board.Board) int {
	score := 0 // from White's side
	for sq := range board.Square(64) {
		piece := b.PieceAt(sq)
		score += piece.Color().Sign() * Value(piece.Kind())
	}
	return b.Turn().Sign() * score
}

// MaterialOutcome reports whether the game is over, and if so its score for the side to
// move. No amount of material matters then.
func MaterialOutcome(b board.Board) (score int, over bool) {
	switch b.Ending() {
	case board.Ongoing:
		return 0, false
	case board.Checkmate:
		return -engine.Mate, true // It is always the side to move that is mated.
	default:
		return engine.Draw, true
	}
}

// Explain returns what each side's pieces are worth, for showing to people.
func Explain(b board.Board) []engine.Term {
	var worth [2]int
	for sq := range board.Square(64) {
		piece := b.PieceAt(sq)
		worth[piece.Color()] += Value(piece.Kind())
	}
	return []engine.Term{{Name: "material", White: worth[board.White], Black: worth[board.Black]}}
}
