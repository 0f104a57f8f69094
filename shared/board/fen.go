package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Limits on a FEN. The longest real one has about 90 characters, and the
// longest possible game fewer than 9,000 moves.
const (
	maxFENLength = 512
	maxCounter   = 99999
)

// FEN returns the position in Forsyth-Edwards Notation.
func (p Position) FEN() string {
	var pieces []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			piece, last := p.Squares[NewSquare(file, rank)], len(pieces)-1
			switch {
			case piece != NoPiece:
				pieces = append(pieces, pieceLetters[piece])
			case file > 0 && unicode.IsDigit(rune(pieces[last])):
				pieces[last]++
			default:
				pieces = append(pieces, '1')
			}
		}
		if rank > 0 {
			pieces = append(pieces, '/')
		}
	}
	return fmt.Sprintf("%s %c %s %s %d %d", pieces, "wb"[p.Turn], p.Castling, p.EnPassant, p.HalfMoves, p.FullMoves)
}

// ParseFEN reads a position in Forsyth-Edwards Notation.
//
// It forgives what copying and pasting does: stray spaces, quotes, long dashes, a
// closing semicolon and missing move counters. It drops castling rights and an
// en-passant square that cannot apply. It refuses, with the cause, a position that
// could not be played, or that is from Chess960.
func ParseFEN(fen string) (Position, error) {
	if len(fen) > maxFENLength {
		return Position{}, fmt.Errorf("bad FEN: it is %d bytes long, and the limit is %d", len(fen), maxFENLength)
	}
	p, err := parseFields(strings.Fields(strings.TrimRight(strings.Map(plainRune, fen), ";, \t\r\n")))
	if err != nil {
		return Position{}, fmt.Errorf("bad FEN: %w", err)
	}
	if err := p.makePlayable(); err != nil {
		return Position{}, fmt.Errorf("impossible position: %w", err)
	}
	return p, nil
}

// MustParseFEN is like [ParseFEN] but panics on an error. It is for FENs written
// in source code.
func MustParseFEN(fen string) Position {
	p, err := ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return p
}

// plainRune undoes what word processors and web pages do to a FEN.
func plainRune(r rune) rune {
	switch {
	case unicode.In(r, unicode.Quotation_Mark, unicode.Cf) || r == '`':
		return ' '
	case unicode.Is(unicode.Dash, r):
		return '-'
	}
	return r
}

func parseFields(fields []string) (p Position, err error) {
	if len(fields) < 4 || len(fields) > 6 {
		return p, fmt.Errorf("want 4 to 6 fields (pieces, side to move, castling, en passant, two counters), got %d", len(fields))
	}
	fields = append(fields, []string{"0", "1"}[len(fields)-4:]...)

	if p.Squares, err = parsePieces(fields[0]); err != nil {
		return p, err
	}
	switch strings.ToLower(fields[1]) {
	case "w":
		p.Turn = White
	case "b":
		p.Turn = Black
	default:
		return p, fmt.Errorf("the side to move is %q, want w or b", fields[1])
	}
	if p.Castling, err = parseCastling(fields[2]); err != nil {
		return p, err
	}
	if p.castlesAsChess960(fields[2]) {
		return p, fmt.Errorf("the castling rights %q need kings and rooks on their usual squares (Chess960 is not supported)", fields[2])
	}
	var ok bool
	if p.EnPassant, ok = ParseSquare(strings.ToLower(fields[3])); !ok && fields[3] != "-" {
		return p, fmt.Errorf("the en-passant square is %q, want a square or -", fields[3])
	}
	if p.HalfMoves, err = parseCounter("half-move clock", fields[4]); err != nil {
		return p, err
	}
	p.FullMoves, err = parseCounter("move number", fields[5])
	p.FullMoves = max(p.FullMoves, 1) // Some programs count from 0.
	return p, err
}

func parsePieces(field string) (squares [64]Piece, err error) {
	rows := strings.Split(field, "/")
	if len(rows) != 8 {
		return squares, fmt.Errorf("want 8 ranks with / between them, got %d", len(rows))
	}
	for i, row := range rows {
		rank, file := 7-i, 0
		for _, letter := range row {
			if '1' <= letter && letter <= '8' {
				file += int(letter - '0')
				continue
			}
			piece := strings.IndexRune(pieceLetters, letter)
			if piece <= 0 {
				return squares, fmt.Errorf("rank %d has %q, which is neither a piece nor a count of empty squares", rank+1, letter)
			}
			if file < 8 {
				squares[NewSquare(file, rank)] = Piece(piece)
			}
			file++
		}
		if file != 8 {
			return squares, fmt.Errorf("rank %d (%q) covers %d squares, want 8", rank+1, row, file)
		}
	}
	return squares, nil
}

func parseCastling(field string) (rights Castling, err error) {
	for _, letter := range strings.Trim(field, "-") {
		// Some programs name the rook's file in place of the side.
		i := strings.IndexRune("KQkqHAha", letter)
		if i < 0 {
			return 0, errors.New("the castling rights are " + strconv.Quote(field) + ", want some of KQkq or - (Chess960 is not supported)")
		}
		rights |= 1 << (i % 4)
	}
	return rights, nil
}

func parseCounter(name, field string) (int, error) {
	n, err := strconv.Atoi(field)
	if err != nil || n < 0 || n > maxCounter {
		return 0, fmt.Errorf("the %s is %q, want a number from 0 to %d", name, field, maxCounter)
	}
	return n, nil
}
