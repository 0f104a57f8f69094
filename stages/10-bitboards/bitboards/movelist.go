package bitboards

import (
	"slices"

	"github.com/plybyply/plybyply/shared/board"
)

// A moveList has room for the moves of any position: none has more than 218.
// A byte cannot index past 256, so filling the list needs no bounds checks.
type moveList struct {
	moves [256]board.Move
	count uint8
}

// list returns the list for the current ply. It is made once and then used by
// every position at that ply, which is why the search allocates nothing.
func (b *Board) list() *moveList {
	if ply := len(b.history); ply < len(b.lists) && b.lists[ply] != nil {
		return b.lists[ply]
	}
	return b.newList()
}

func (b *Board) newList() *moveList {
	ply := len(b.history)
	for len(b.lists) <= ply {
		b.lists = append(b.lists, nil)
	}
	b.lists[ply] = new(moveList)
	return b.lists[ply]
}

// lend returns the moves of a list, less any that Restrict forbids.
func (b *Board) lend(list *moveList) []board.Move {
	if len(b.history) == b.onlyAt {
		list.keep(b.only)
	}
	return list.moves[:list.count]
}

func (l *moveList) keep(only []board.Move) {
	kept := slices.DeleteFunc(l.moves[:l.count], func(m board.Move) bool { return !slices.Contains(only, m) })
	l.count = uint8(len(kept))
}

func (l *moveList) push(m board.Move) {
	l.moves[l.count] = m
	l.count++
}

// add adds the moves of one piece to a set of squares. The first half of each
// move is the same for all of them, and the mailbox has the second.
func (l *moveList) add(b *Board, piece board.Kind, from board.Square, targets Bitboard) {
	n, departure := l.count, board.NewMove(piece, from, 0) // Locals can stay in registers.
	for ; targets != 0; targets = targets.Rest() {
		l.moves[n] = departure | b.mailbox[targets.first()]
		n++
	}
	l.count = n
}

// addPawns adds the moves of pawns to a set of squares, each from the same step away.
func (l *moveList) addPawns(b *Board, step int, targets Bitboard) {
	n := l.count
	for ; targets != 0; targets = targets.Rest() {
		to := targets.first()
		from := board.Move(to - step) // It is a move's lowest bits.
		l.moves[n] = board.NewMove(board.Pawn, 0, 0) | from | b.mailbox[to]
		n++
	}
	l.count = n
}

// promote turns each pawn move to the last rank, from the first'th move on, into four.
func (l *moveList) promote(first uint8) {
	for i, end := first, l.count; i < end; i++ {
		if move := l.moves[i]; (Rank1 | Rank8).Has(move.To()) {
			l.moves[i] = move.Promoting(board.Queen)
			l.push(move.Promoting(board.Rook))
			l.push(move.Promoting(board.Bishop))
			l.push(move.Promoting(board.Knight))
		}
	}
}
