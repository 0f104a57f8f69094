package board

// A Position is all that a FEN says: a snapshot without history. Get one from
// [Start], [ParseFEN] or a [Board], all of which keep to positions that can be played.
type Position struct {
	Squares   [64]Piece
	Turn      Color
	Castling  Castling
	EnPassant Square // where a pawn can legally capture en passant, or NoSquare
	HalfMoves int    // plies since the last capture or pawn move
	FullMoves int    // the number of the move about to be played, from 1

	// pinned is a FEN's en-passant square if only a pin or a check forbids the capture, or else 0.
	pinned Square
}

// Passed returns EnPassant, or else the en-passant square of p's FEN if a pawn aims
// at it but may not capture. No rule turns on that, but a Polyglot key does.
func (p Position) Passed() Square {
	if p.pinned != 0 {
		return p.pinned
	}
	return p.EnPassant
}

// Castling is a set of castling rights.
type Castling uint8

// The four castling rights.
const (
	WhiteKingside Castling = 1 << iota
	WhiteQueenside
	BlackKingside
	BlackQueenside
)

// rightsAt holds the rights that need the king or rook on a square to stay there.
var rightsAt = [64]Castling{
	A1: WhiteQueenside, E1: WhiteKingside | WhiteQueenside, H1: WhiteKingside,
	A8: BlackQueenside, E8: BlackKingside | BlackQueenside, H8: BlackKingside,
}

// After returns the rights that are left after a move. A rook loses its right
// by moving, and also by being captured.
func (c Castling) After(m Move) Castling {
	return c &^ (rightsAt[m.From()] | rightsAt[m.To()])
}

// String returns the rights as a FEN has them: "KQkq", or "-" for none.
func (c Castling) String() string {
	if c == 0 {
		return "-"
	}
	var letters []byte
	for i, letter := range []byte("KQkq") {
		if c&(1<<i) != 0 {
			letters = append(letters, letter)
		}
	}
	return string(letters)
}

// Start returns the position in which a game begins.
func Start() Position {
	p := Position{
		Castling:  WhiteKingside | WhiteQueenside | BlackKingside | BlackQueenside,
		EnPassant: NoSquare,
		FullMoves: 1,
	}
	for file, kind := range []Kind{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook} {
		p.Squares[NewSquare(file, 0)] = NewPiece(White, kind)
		p.Squares[NewSquare(file, 1)] = NewPiece(White, Pawn)
		p.Squares[NewSquare(file, 6)] = NewPiece(Black, Pawn)
		p.Squares[NewSquare(file, 7)] = NewPiece(Black, kind)
	}
	return p
}

// Mirror returns p upside down with the colours swapped: the same problem, set
// for the other player. A fair evaluation gives both the same score.
func (p Position) Mirror() Position {
	m := p
	for sq := range Square(64) {
		piece := p.Squares[sq.Flip()]
		if piece != NoPiece {
			piece = NewPiece(piece.Color().Other(), piece.Kind())
		}
		m.Squares[sq] = piece
	}
	m.Turn = p.Turn.Other()
	m.Castling = p.Castling&3<<2 | p.Castling>>2
	if p.EnPassant != NoSquare {
		m.EnPassant = p.EnPassant.Flip()
	}
	if p.pinned != 0 {
		m.pinned = p.pinned.Flip()
	}
	return m
}

// repeats reports whether p and q are the same position under the repetition rule.
func (p *Position) repeats(q *Position) bool {
	return p.Squares == q.Squares && p.Turn == q.Turn && p.Castling == q.Castling && p.EnPassant == q.EnPassant
}

// cannotMate reports whether no sequence of moves could end in mate: the kings
// have one knight for company, or only bishops that all share a square colour.
func (p *Position) cannotMate() bool {
	var knights, lightBishops, darkBishops int
	for sq := range Square(64) {
		switch kind := p.Squares[sq].Kind(); {
		case kind == Pawn || kind == Rook || kind == Queen:
			return false
		case kind == Knight:
			knights++
		case kind == Bishop && sq.Light():
			lightBishops++
		case kind == Bishop:
			darkBishops++
		}
	}
	if knights > 0 {
		return knights+lightBishops+darkBishops == 1
	}
	return lightBishops == 0 || darkBishops == 0
}

// besidePawn reports whether a pawn of the side to move stands beside sq.
func (p *Position) besidePawn(sq Square) bool {
	pawn := NewPiece(p.Turn, Pawn)
	return sq.File() > 0 && p.Squares[sq-1] == pawn || sq.File() < 7 && p.Squares[sq+1] == pawn
}
