package transposition

import (
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/slot"
)

// TableFor returns an empty table of the size that the options ask for.
func TableFor(o engine.Options) *Table {
	slots := o.HashBytes() / slot.Bytes
	return &Table{buckets: make([]bucket, slots/len(bucket{}))}
}
