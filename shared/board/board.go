// Package board holds the rules of chess, so that the stages need not.
//
// A [Position] is a snapshot, a [Game] is a position and the moves since, and a
// [Board] is what a search plays moves on. [New] returns a Board that leaves the
// rules to a chess library; stage 10 builds a faster one.
package board

// A Board is a game in progress, on which moves can be played and taken back.
// It serves one goroutine at a time. These methods are all that it will ever have,
// so a board of your own stays one.
type Board interface {
	// Turn returns the side to move.
	Turn() Color
	// PieceAt returns what stands on a square, or NoPiece.
	PieceAt(Square) Piece
	// Position returns a snapshot of the board.
	Position() Position

	// Moves returns the legal moves, in an order of the board's own choosing.
	// The board lends the slice: the caller may reorder it, and it is good until
	// this position is undone or is asked for a list of moves again.
	Moves() []Move
	// Captures is like Moves, but returns only captures and promotions.
	Captures() []Move
	// Forcing is like Captures, but also returns the moves that give check.
	Forcing() []Move
	// GivesCheck reports whether a legal move would put the opponent in check.
	GivesCheck(Move) bool

	// Play makes a move, which must be legal.
	Play(Move)
	// Undo takes back the last move played, of which there must be one.
	Undo()
	// LastMove returns the move that Undo would take back, or NoMove.
	LastMove() Move

	// InCheck reports whether the side to move is in check.
	InCheck() bool
	// Ending says how the game has ended, or that it is Ongoing.
	Ending() Ending
	// SinceRepeat returns how many plies ago this same position last stood on
	// the board, or 0 if it is new.
	SinceRepeat() int

	// Restrict makes Moves, Captures and Forcing leave out all but the given moves
	// whenever the game is as long as it is now. It serves to ask a search about chosen moves.
	Restrict([]Move)
	// Clone returns an independent board with the same game on it.
	Clone() Board
}

// An Ending is a way in which the rules end a game.
type Ending uint8

// The endings. When several apply, the first in this list counts. A draw that a
// player could claim is taken as claimed.
const (
	Ongoing Ending = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	FiftyMoves
	Repetition // the same position for the third time
)

// String names the ending as it would follow "drawn by" or "won by".
func (e Ending) String() string {
	return [...]string{
		"ongoing", "checkmate", "stalemate",
		"insufficient material", "the fifty-move rule", "threefold repetition",
	}[e]
}

// Perft counts the ways to play depth plies from b. The right counts are
// published for many positions, which makes this the test of a move generator.
func Perft(b Board, depth int) uint64 {
	if depth == 0 {
		return 1
	}
	moves := b.Moves()
	if depth == 1 {
		return uint64(len(moves)) // Every move is legal, so there is no need to play them.
	}
	var leaves uint64
	for _, move := range moves {
		b.Play(move)
		leaves += Perft(b, depth-1)
		b.Undo()
	}
	return leaves
}
