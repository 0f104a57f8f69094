// Package slot is the memory of which a transposition table is made.
package slot

import (
	"sync/atomic"

	"github.com/plybyply/plybyply/shared/board"
)

// Bytes is the size of a Slot.
const Bytes = 16

// A Slot holds one key and the Note that goes with it. The zero Slot holds zeros.
//
// Goroutines may share one without a lock. Each of its two words is read and written
// whole, but two writers could leave one word each. So check is not the key but the
// key XOR the data: a slot torn like that gives a key that nobody is looking for.
type Slot struct {
	check, data atomic.Uint64
}

// A Note is what is known of a position. From the lowest bits up, it packs a move
// in 24, a score in 16, and a depth, a bound and an age in 8 each.
type Note uint64

// Load returns what the slot holds.
func (s *Slot) Load() (key uint64, note Note) {
	data := s.data.Load()
	return s.check.Load() ^ data, Note(data)
}

// Store replaces what the slot holds.
func (s *Slot) Store(key uint64, note Note) {
	s.data.Store(uint64(note))
	s.check.Store(key ^ uint64(note))
}

// NewNote returns a note of a score from -32768 to 32767, and a depth from 0 to 255.
func NewNote(move board.Move, score, depth int, bound, age uint8) Note {
	return Note(move) | Note(uint16(score))<<24 | Note(uint8(depth))<<40 | Note(bound)<<48 | Note(age)<<56
}

// Move returns the best move.
func (n Note) Move() board.Move { return board.Move(n & (1<<24 - 1)) }

// Score returns the score.
func (n Note) Score() int { return int(int16(n >> 24)) }

// Depth returns how far the search looked.
func (n Note) Depth() int { return int(uint8(n >> 40)) }

// Bound returns what the score proves.
func (n Note) Bound() uint8 { return uint8(n >> 48) }

// Age returns the number of the search that made the note.
func (n Note) Age() uint8 { return uint8(n >> 56) }
