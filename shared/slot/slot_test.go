package slot

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"

	"github.com/plybyply/plybyply/shared/board"
)

func TestANoteComesBackWhole(t *testing.T) {
	move := board.NewMove(board.Pawn, 54, 63).Taking(board.Queen).Promoting(board.Queen)
	for _, score := range []int{-32768, -1, 0, 32767} {
		var s Slot
		s.Store(42, NewNote(move, score, 255, 3, 254))
		key, note := s.Load()
		assert.Equal(t, []any{uint64(42), move, score, 255, uint8(3), uint8(254)},
			[]any{key, note.Move(), note.Score(), note.Depth(), note.Bound(), note.Age()})
	}
	assert.EqualValues(t, Bytes, unsafe.Sizeof(Slot{}))
}

func TestATornSlotMatchesNeitherKey(t *testing.T) {
	var ours, theirs Slot
	ours.Store(42, NewNote(board.NoMove, 10, 3, 1, 0))
	theirs.Store(43, NewNote(board.NoMove, -70, 5, 2, 0))
	ours.data.Store(theirs.data.Load())
	key, _ := ours.Load()
	assert.NotContains(t, []uint64{42, 43}, key)
}
