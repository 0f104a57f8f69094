package board

import (
	"slices"

	"github.com/corentings/chess/v2"
)

// libraryBoard is a Board that asks the chess library what the rules are. The
// library makes a new position for every move, so Undo only has to forget one.
type libraryBoard struct {
	frames []frame // one for each position of the game so far

	only   []Move // what Restrict allows
	onlyAt int    // the number of frames at which it applies
}

// A frame is one position, and what we have already asked the library about it.
type frame struct {
	Position
	rules    *chess.Position
	lastMove Move
	inCheck  bool

	generated bool         // Are legal and originals filled in?
	legal     []Move       // the legal moves
	originals []chess.Move // the same moves, as the library has them
	lent      []Move       // the slice that Moves, Captures and Forcing hand out
}

// New returns a board, backed by the chess library, that starts from p.
func New(p Position) Board {
	rules := libraryPosition(p)
	inCheck := attacksKing(rules.Update(nil), &p) // Would the opponent, if we passed?
	return &libraryBoard{frames: []frame{{Position: p, rules: rules, inCheck: inCheck}}}
}

func (b *libraryBoard) now() *frame { return &b.frames[len(b.frames)-1] }

func (b *libraryBoard) Turn() Color             { return b.now().Turn }
func (b *libraryBoard) PieceAt(sq Square) Piece { return b.now().Squares[sq] }
func (b *libraryBoard) Position() Position      { return b.now().Position }
func (b *libraryBoard) LastMove() Move          { return b.now().lastMove }
func (b *libraryBoard) InCheck() bool           { return b.now().inCheck }
func (b *libraryBoard) Undo()                   { b.frames = b.frames[:len(b.frames)-1] }

func (b *libraryBoard) Moves() []Move {
	f := b.now()
	f.generate()
	f.lent = append(f.lent[:0], f.legal...)
	return b.allowed(f.lent)
}

func (b *libraryBoard) Captures() []Move {
	return slices.DeleteFunc(b.Moves(), Move.Quiet)
}

func (b *libraryBoard) Forcing() []Move {
	f := b.now()
	f.generate()
	f.lent = f.lent[:0]
	for i, m := range f.legal {
		if !m.Quiet() || f.originals[i].HasTag(chess.Check) {
			f.lent = append(f.lent, m)
		}
	}
	return b.allowed(f.lent)
}

// allowed returns moves, less any that Restrict forbids.
func (b *libraryBoard) allowed(moves []Move) []Move {
	if len(b.frames) == b.onlyAt {
		return slices.DeleteFunc(moves, func(m Move) bool { return !slices.Contains(b.only, m) })
	}
	return moves
}

func (b *libraryBoard) GivesCheck(m Move) bool {
	return b.now().original(m).HasTag(chess.Check)
}

func (b *libraryBoard) Play(m Move) {
	// Growing within the capacity lets the new frame reuse an old one's slices.
	b.frames = slices.Grow(b.frames, 1)[:len(b.frames)+1]
	before, f := &b.frames[len(b.frames)-2], b.now()

	original := before.original(m)
	f.rules = before.rules.Update(original)
	f.lastMove, f.inCheck, f.generated = m, original.HasTag(chess.Check), false

	f.Position = before.Position
	f.Turn = before.Turn.Other()
	f.Castling = before.Castling.After(m)
	f.HalfMoves = f.rules.HalfMoveClock()
	if f.Turn == White {
		f.FullMoves++
	}
	f.copySquares(original)
	f.findEnPassant()
}

// copySquares brings Squares up to date. Asking the library for a piece is slow,
// so we ask only about the squares that the move can have changed.
func (f *frame) copySquares(original *chess.Move) {
	from, to := f.lastMove.From(), f.lastMove.To()
	f.Squares[from], f.Squares[to] = NoPiece, libraryPiece(f.rules, to)
	if f.lastMove.Castles() || original.HasTag(chess.EnPassant) {
		for file := range 8 {
			sq := NewSquare(file, from.Rank())
			f.Squares[sq] = libraryPiece(f.rules, sq)
		}
	}
}

// findEnPassant sets the en-passant square, but only if it can be used. The
// library sets it after every double step, which would hide repetitions.
func (f *frame) findEnPassant() {
	f.EnPassant, f.pinned = NoSquare, 0
	passed := f.rules.EnPassantSquare()
	if passed == chess.NoSquare {
		return
	}
	if f.besidePawn(f.lastMove.To()) && canCaptureEnPassant(f.rules) {
		f.EnPassant = Square(passed)
	}
}

// generate lists the legal moves, once. It is by far the dearest thing that this board does.
func (f *frame) generate() {
	if f.generated {
		return
	}
	f.generated, f.originals, f.legal = true, f.rules.ValidMoves(), f.legal[:0]
	// The library lists the king's moves first and the pawns' last. A search that sees
	// no difference plays the first, and had better push a pawn than walk its king.
	slices.Reverse(f.originals)
	for i := range f.originals {
		move := fromLibrary(&f.originals[i], &f.Position)
		if move.Promotion() != NoKind {
			// Underpromotions inherit the queen's check tag. Decoding tags them afresh.
			f.originals[i] = *toLibrary(f.rules, move.String())
		}
		f.legal = append(f.legal, move)
	}
}

// original returns the library's form of a legal move.
func (f *frame) original(m Move) *chess.Move {
	if f.generated {
		return &f.originals[slices.Index(f.legal, m)]
	}
	return toLibrary(f.rules, m.String())
}

func (b *libraryBoard) Ending() Ending {
	f := b.now()
	stuck := f.rules.Status() != chess.NoMethod // Status stops at the first legal move.
	switch {
	case stuck && f.inCheck:
		return Checkmate
	case stuck:
		return Stalemate
	case f.cannotMate():
		return InsufficientMaterial
	case f.HalfMoves >= 100:
		return FiftyMoves
	}
	now := len(b.frames) - 1
	if since := b.sinceRepeat(now); since > 0 && b.sinceRepeat(now-since) > 0 {
		return Repetition
	}
	return Ongoing
}

func (b *libraryBoard) SinceRepeat() int { return b.sinceRepeat(len(b.frames) - 1) }

// sinceRepeat looks back from frame i, as far as the last capture or pawn move.
func (b *libraryBoard) sinceRepeat(i int) int {
	f := &b.frames[i]
	for back := 4; back <= min(i, f.HalfMoves); back += 2 {
		if f.repeats(&b.frames[i-back].Position) {
			return back
		}
	}
	return 0
}

func (b *libraryBoard) Restrict(moves []Move) {
	b.only, b.onlyAt = slices.Clone(moves), len(b.frames)
}

func (b *libraryBoard) Clone() Board {
	clone := &libraryBoard{frames: make([]frame, len(b.frames)), only: b.only, onlyAt: b.onlyAt}
	for i, f := range b.frames {
		rules := *f.rules // A library position writes to itself when first asked for moves.
		clone.frames[i] = frame{Position: f.Position, rules: &rules, lastMove: f.lastMove, inCheck: f.inCheck}
	}
	return clone
}
