package positions

import (
	"encoding/csv"
	"errors"
	"slices"
	"strings"
)

// This file reads the rows that spreadsheets export.

// separators are what may stand between cells.
const separators = "\t,;"

// maxRowLines is how many lines a row may run over, by line ends within its cells.
const maxRowLines = 100

// What a column may be headed, by preference.
var (
	fenHeadings  = []string{"fen", "epd"}
	nameHeadings = []string{"name", "title", "position", "label", "id", "opening"}
)

// A header says which columns hold the position and its name.
type header struct {
	separator rune
	fen, name int
}

// parseHeader returns nil unless the line heads a table with a column of positions.
func parseHeader(line string) *header {
	for _, separator := range separators {
		headings, _ := split(strings.ToLower(line), separator, true)
		h := header{separator, column(headings, fenHeadings), column(headings, nameHeadings)}
		if h.fen < 0 || len(headings) < 2 {
			continue
		}
		if h.name < 0 { // Then the first other column will do.
			h.name = 1 - min(h.fen, 1)
		}
		return &h
	}
	return nil
}

func column(headings, wanted []string) int {
	for _, heading := range wanted {
		if i := slices.Index(headings, heading); i >= 0 {
			return i
		}
	}
	return -1
}

// split returns the cells of a row, without the space round them.
func split(row string, separator rune, lazyQuotes bool) ([]string, error) {
	r := csv.NewReader(strings.NewReader(row))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, lazyQuotes, separator != '\t'
	cells, err := r.Read()
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(cell), " ")
	}
	return cells, err
}

// endsWithinCell reports whether a row goes on in the next line.
func (h *header) endsWithinCell(row string) bool {
	if h == nil || !strings.Contains(row, `"`) {
		return false
	}
	_, open := split(row, h.separator, false)
	_, closed := split(row+`"`, h.separator, false)
	return errors.Is(open, csv.ErrQuote) && closed == nil
}

// cells returns a row's cells for the position and its name.
func (h *header) cells(row string) (position, name string) {
	cells, _ := split(row, h.separator, true)
	cells = append(cells, make([]string, h.fen+h.name+1)...) // A row may end early.
	return cells[h.fen], cells[h.name]
}

// holdsPosition reports whether a row has a position in its column for one. It may
// then begin with an empty cell or a name such as "#1", and be no comment.
func (h *header) holdsPosition(row string) bool {
	if h == nil {
		return false
	}
	position, _ := h.cells(row)
	return isPosition(position) && !strings.HasPrefix(row, "# ")
}

// pick returns the part of a row that holds the position, and the name that another
// cell gives it. A line that is no row is all position.
func (h *header) pick(row string) (position, name string) {
	if h.holdsPosition(row) {
		return h.cells(row)
	}
	// Without a header, the name is the first other cell that is not empty.
	for _, separator := range separators {
		if !strings.ContainsRune(row, separator) {
			continue
		}
		cells, _ := split(row, separator, true)
		i := slices.IndexFunc(cells, isPosition)
		if i < 0 || !onlyFEN.MatchString(cells[i]) || slices.ContainsFunc(cells[i+1:], isPosition) || slices.ContainsFunc(cells[i+1:], isEPD.MatchString) {
			continue
		}
		position = cells[i]
		cells = slices.Delete(cells, i, i+1)
		if len(cells) > 1 && strings.Trim(cells[0], "0123456789.") == "" {
			cells = append(cells[1:], cells[0]) // A row's number names it only if nothing else does.
		}
		if i = slices.IndexFunc(cells, func(cell string) bool { return cell != "" }); i >= 0 {
			name = strings.Trim(strings.TrimPrefix(cells[i], "//"), punctuation)
		}
		return position, name
	}
	return row, ""
}
