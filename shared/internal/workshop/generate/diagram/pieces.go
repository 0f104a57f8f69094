package diagram

import "github.com/plybyply/plybyply/shared/board"

// A shape is a piece in a square of 100: its outline, and the lines drawn upon it.
type shape struct{ outline, detail string }

// plinth is what every piece stands on.
const plinth = "M24 88h52v-7q0-5-5-5H29q-5 0-5 5z"

var shapes = [...]shape{
	board.Pawn: {outline: "M43 44a12 12 0 1 1 14 0q7 1 7 5t-7 4q1 14 11 23H32q10-9 11-23q-7 0-7-4t7-5z"},
	board.Knight: {
		outline: "M32 76q0-14 15-24l2-8q-7 5-13 6l-7 7q-9-1-11-9l15-20 6-4 1-11 9 8q27 5 23 55z",
		detail:  "M38 34l2-2M55 30q11 12 10 37",
	},
	board.Bishop: {
		outline: "M50 20a5 5 0 1 1 .1 0q19 14 17 28-1 8-9 11q1 10 10 17H32q9-7 10-17q-8-3-9-11-2-14 17-28z",
		detail:  "M56 35l-8 11M44 59h12",
	},
	board.Rook: {outline: "M28 18h10v9h7v-9h10v9h7v-9h10v17l-8 7 2 34H34l2-34-8-7z", detail: "M39 42h22"},
	board.Queen: {
		outline: "M31 76L17 36a4 4 0 1 1 2-1l15 19V25a4 4 0 1 1 2 0l9 26 4-32a4 4 0 1 1 2 0l4 32 9-26a4 4 0 1 1 2 0v29l15-19a4 4 0 1 1 2 1L69 76z",
		detail:  "M34 67q16-5 32 0",
	},
	board.King: {
		outline: "M47 8h6v7h7v6h-7v9q4 3 4 10q10-8 19-3q9 7 2 19q-9 10-11 20H33q-2-10-11-20q-7-12 2-19q9-5 19 3q0-7 4-10v-9h-7v-6h7z",
		detail:  "M50 46v16M35 67q15-5 30 0",
	},
}

func pieceID(p board.Piece) string { return p.Color().String() + "-" + p.Kind().String() }

// define makes a piece ready to be placed by its ID.
func (c *canvas) define(p board.Piece) {
	fill, detail := paper, ink
	if p.Color() == board.Black {
		fill, detail = "#323f4b", "#e4e7eb"
	}
	s := shapes[p.Kind()]
	c.add(`<defs><g id="%s" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"><path d="%s%s" fill="%s" stroke="%s"/><path d="M33 76h34%s" fill="none" stroke="%s"/></g></defs>`,
		pieceID(p), s.outline, plinth, fill, ink, s.detail, detail)
}
