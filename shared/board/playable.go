package board

import "fmt"

// makePlayable refuses a position that the rules cannot be applied to, and drops
// rights that cannot be used. The library checks none of this: it would capture
// kings, castle with rooks that are not there, and panic past 218 moves.
func (p *Position) makePlayable() error {
	for _, side := range []Color{White, Black} {
		if err := p.checkArmy(side); err != nil {
			return err
		}
	}
	p.dropIdleCastling()
	if !p.pawnJustPassed() {
		p.EnPassant = NoSquare
	}
	if attacksKing(libraryPosition(*p), p) {
		return fmt.Errorf("%s is in check, but it is %s's move", p.Turn.Other(), p.Turn)
	}
	if p.EnPassant != NoSquare && !canCaptureEnPassant(libraryPosition(*p)) {
		if p.besidePawn(NewSquare(p.EnPassant.File(), p.EnPassant.Rank()-p.Turn.Sign())) {
			p.pinned = p.EnPassant
		}
		p.EnPassant = NoSquare
	}
	return nil
}

func (p *Position) checkArmy(side Color) error {
	var count [King + 1]int
	for sq := range Square(64) {
		piece := p.Squares[sq]
		if piece == NoPiece || piece.Color() != side {
			continue
		}
		if piece.Kind() == Pawn && (sq.Rank() == 0 || sq.Rank() == 7) {
			return fmt.Errorf("%s has a pawn on %s, and no pawn can stand on the first or last rank", side, sq)
		}
		count[piece.Kind()]++
	}
	promoted := max(count[Queen]-1, 0) + max(count[Rook]-2, 0) + max(count[Bishop]-2, 0) + max(count[Knight]-2, 0)
	switch {
	case count[King] == 0:
		return fmt.Errorf("%s has no king", side)
	case count[King] > 1:
		return fmt.Errorf("%s has %d kings", side, count[King])
	case count[Pawn]+promoted > 8:
		return fmt.Errorf("%s has %d pawns and %d promoted pieces, but began with 8 pawns", side, count[Pawn], promoted)
	}
	return nil
}

// dropIdleCastling removes each right whose king or rook is not at home.
func (p *Position) dropIdleCastling() {
	start := Start()
	for sq, rights := range rightsAt {
		if p.Squares[sq] != start.Squares[sq] {
			p.Castling &^= rights
		}
	}
}

// pawnJustPassed reports whether the last move could have been a pawn's double
// step over the en-passant square.
func (p *Position) pawnJustPassed() bool {
	passed := p.EnPassant
	if passed == NoSquare || passed.Rank() != [2]int{White: 5, Black: 2}[p.Turn] {
		return false
	}
	left := NewSquare(passed.File(), passed.Rank()+p.Turn.Sign())
	reached := NewSquare(passed.File(), passed.Rank()-p.Turn.Sign())
	return p.Squares[left] == NoPiece && p.Squares[passed] == NoPiece &&
		p.Squares[reached] == NewPiece(p.Turn.Other(), Pawn)
}
