package main

import (
	"strings"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/workshop"
	"github.com/plybyply/plybyply/stages/05-piecesquare/piecesquare"
	"github.com/plybyply/plybyply/stages/10-bitboards/bitboards"
)

// This file is compiled a second time over a learner's code, to put that on show. So it
// stands alone, and uses of package workshop only the types that are package course's.
var exhibits = workshop.Exhibits{Tables: tables, Sets: sets, Lookup: lookup}

// tables returns stage 05's tables, from the pawn's to the king's two.
func tables() []workshop.Table {
	named := piecesquare.Tables()
	var all []workshop.Table
	for kind := board.Pawn; kind <= board.King; kind++ {
		all = append(all, workshop.Table{Name: kind.String(), Kind: kind, Bonuses: named[kind.String()]})
	}
	return append(all, workshop.Table{Name: "endgame king", Kind: board.King, Bonuses: named["endgame king"]})
}

// sets returns the bitboards in which stage 10 holds a position.
func sets(p board.Position) []workshop.Set {
	b := bitboards.NewBoard(p)
	var all []workshop.Set
	for _, side := range []board.Color{board.White, board.Black} {
		owner := strings.ToLower(side.String())
		for kind := board.Pawn; kind <= board.King; kind++ {
			all = append(all, workshop.Set{Name: owner + " " + kind.String() + "s", Bits: uint64(b.Pieces(side, kind))})
		}
		all = append(all, workshop.Set{Name: "all " + owner, Bits: uint64(b.Side(side))})
	}
	return all
}

// lookup follows stage 10 as it finds the attacks of a rook or a bishop.
func lookup(p board.Position, kind board.Kind, sq board.Square) workshop.Lookup {
	occupied := bitboards.NewBoard(p).Occupied()
	magic := bitboards.MagicFor(kind, sq)
	blockers := uint64(occupied & magic.Mask)
	return workshop.Lookup{
		Occupied: uint64(occupied), Mask: uint64(magic.Mask), Blockers: blockers,
		Magic: magic.Number, Product: blockers * magic.Number, Index: magic.Index(occupied),
		Attacks: uint64(bitboards.Attacks(kind, sq, occupied)),
	}
}
