package bitboards

import "github.com/plybyply/plybyply/shared/board"

// This file is stage 14's. It is here because only a type's own package can give it methods.

// Pass hands the move to the opponent, which the rules do not allow: it asks what
// the opponent is threatening. The side to move must not be in check.
func (b *Board) Pass() {
	b.history = append(b.history, b.state)
	b.turn, b.lastMove, b.enPassant = b.turn.Other(), board.NoMove, board.NoSquare
	b.checkers, b.screens = b.threats(b.turn)
	b.halfMoves = 0 // Nothing before a pass counts as repeated after it.
}

// UndoPass takes back a Pass.
func (b *Board) UndoPass() { b.rewind() }
