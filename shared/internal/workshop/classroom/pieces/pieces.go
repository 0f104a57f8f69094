// Package pieces draws the chess pieces, with the art in the chess library: the
// set by Colin M. L. Burnett, under CC BY-SA 3.0.
package pieces

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/corentings/chess/v2"
	"github.com/corentings/chess/v2/image"
)

// The library draws only whole boards. Each piece is an SVG of its own within one.
var drawing = regexp.MustCompile(`(?s)<svg[^>]*viewBox[^>]*>(.*?)</svg>`)

const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">
<desc>By Colin M. L. Burnett, CC BY-SA 3.0, https://creativecommons.org/licenses/by-sa/3.0/</desc>%s</svg>
`

// All returns the twelve pictures by their file names, from "wK.svg" to "bP.svg".
func All() (map[string][]byte, error) {
	pictures := map[string][]byte{}
	for _, color := range []chess.Color{chess.White, chess.Black} {
		for _, kind := range chess.PieceTypes() {
			name := color.String() + strings.ToUpper(kind.String()) + ".svg"
			var board strings.Builder
			alone := chess.NewBoard(map[chess.Square]chess.Piece{chess.A8: chess.NewPiece(kind, color)})
			if err := image.SVG(&board, alone); err != nil {
				return nil, fmt.Errorf("drawing %s: %w", name, err)
			}
			found := drawing.FindStringSubmatch(board.String())
			if found == nil {
				return nil, fmt.Errorf("drawing %s: the chess library's picture has no piece in it", name)
			}
			pictures[name] = fmt.Appendf(nil, frame, found[1])
		}
	}
	return pictures, nil
}
