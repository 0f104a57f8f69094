package tree

import (
	"fmt"
	"slices"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/engine"
	"github.com/plybyply/plybyply/shared/internal/chess/notation"
	"github.com/plybyply/plybyply/shared/internal/stage/analysis"
)

// Chess returns the tree of a search from start. It replays the trace on boards
// made by newBoard, to name each move and to find those that were skipped.
func Chess(record analysis.Record, trace *engine.Trace, start board.Position, newBoard func(board.Position) board.Board) Tree {
	t := Tree{
		Name: record.Stage, Sides: [2]string{board.White.String(), board.Black.String()},
		Summary: summary(record), Counted: record.Nodes, Capped: record.Stopped,
		Samples: samples(trace.Nodes),
	}
	r := replay{trace: trace.Nodes, nodes: make([]Node, 0, len(trace.Nodes)), newBoard: newBoard, samples: t.Samples}
	for b := newBoard(start); len(r.nodes) < len(r.trace); {
		r.visit(b, "")
	}
	t.Nodes = r.nodes
	t.nameRoots()
	t.wordScores(notation.Score)
	return t
}

func summary(record analysis.Record) string {
	if record.Stopped {
		return "was stopped"
	}
	return fmt.Sprintf("plays %s, %s", record.SAN, record.Score())
}

// samples reports whether a search starts again from the root with nothing changed.
// Deepening changes the depth, and aspiration the window.
func samples(trace []engine.Node) bool {
	for i, n := range trace {
		if i > 0 && n.Parent < 0 {
			return n.Depth == trace[0].Depth && n.Alpha == trace[0].Alpha && n.Beta == trace[0].Beta
		}
	}
	return false
}

// A replay walks a trace, and has made a Node of each entry that it has passed.
type replay struct {
	trace    []engine.Node
	nodes    []Node
	newBoard func(board.Position) board.Board
	samples  bool // Then a move that one walk leaves out is not skipped: another may try it.
}

// visit takes in the next node of the trace, whose position is on b, and all below it.
func (r *replay) visit(b board.Board, label string) {
	self := len(r.nodes)
	traced := r.trace[self]
	node := newNode(traced)
	node.Label, node.FEN, node.Side = label, b.Position().FEN(), int(b.Turn())
	if traced.Move != board.NoMove {
		node.Move = traced.Move.String()
	}
	r.nodes = append(r.nodes, node)

	var tried []board.Move
	for len(r.nodes) < len(r.trace) && r.trace[len(r.nodes)].Parent == self {
		move := r.trace[len(r.nodes)].Move
		tried = append(tried, move)
		if move == board.NoMove {
			r.visit(r.newBoard(passed(b.Position())), "pass")
			continue
		}
		san := notation.SAN(b, move)
		b.Play(move)
		r.visit(b, san)
		b.Undo()
	}

	// A leaf with depth to spare has been pruned, unless the game is over there.
	if !r.samples && traced.Depth > 0 && traced.Exit != engine.TableHit && (len(tried) > 0 || b.Ending() == board.Ongoing) {
		for _, move := range slices.Sorted(slices.Values(b.Moves())) {
			if !slices.Contains(tried, move) {
				r.nodes[self].Skipped = append(r.nodes[self].Skipped, notation.SAN(b, move))
			}
		}
	}
}

// passed returns p after a null move.
func passed(p board.Position) board.Position {
	p.Turn, p.EnPassant = p.Turn.Other(), board.NoSquare
	return p
}
