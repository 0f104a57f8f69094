package workshop

import "github.com/plybyply/plybyply/shared/internal/course"

// What a [Course] gives the classroom to put on show.
type (
	// Exhibits let the classroom look inside the stages.
	Exhibits = course.Exhibits
	// A Table is a piece-square table.
	Table = course.Table
	// A Set is a bitboard with a name.
	Set = course.Set
	// A Lookup is the steps by which a magic number finds a slider's attacks.
	Lookup = course.Lookup
	// A Ranked is a move with its rank.
	Ranked = course.Ranked
	// An Entry is what a transposition table holds of a position.
	Entry = course.Entry
	// A Network is a neural network at work on one position.
	Network = course.Network
	// A Neuron is one of a network's hidden layer.
	Neuron = course.Neuron
)
