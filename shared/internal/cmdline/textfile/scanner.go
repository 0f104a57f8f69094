// Package textfile reads text files as people really save them, and writes files
// so that a crash cannot leave half of one.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// MaxLine is the longest line that a Scanner reads, in bytes.
const MaxLine = 1 << 20

var errLongLine = fmt.Errorf("the line is longer than the limit of %d bytes", MaxLine)

// A Scanner reads a text a line at a time, in constant memory. The text may be in
// UTF-8, UTF-16 or UTF-32, with a byte order mark or without, or in Windows-1252
// (which includes Latin-1). Its lines may end in LF, CRLF or CR.
type Scanner struct {
	source io.Reader
	lines  *bufio.Scanner // nil until the first Scan
	text   string
	line   int
	err    error
}

// NewScanner returns a scanner that reads from r.
func NewScanner(r io.Reader) *Scanner { return &Scanner{source: r} }

// Scan moves to the next line. It returns false at the end, or on an error.
func (s *Scanner) Scan() bool {
	if s.lines == nil && s.err == nil {
		s.start()
	}
	if s.err != nil {
		return false
	}
	if !s.lines.Scan() {
		if s.err = s.lines.Err(); s.err != nil {
			s.line++
		}
		return false
	}
	s.line++
	line := s.lines.Bytes()
	if bytes.IndexByte(line, 0) >= 0 {
		s.err = errors.New("this is not text: it holds a zero byte")
		return false
	}
	// Each line is judged alone, as files are often joined from several sources.
	if !utf8.Valid(line) {
		if line, s.err = charmap.Windows1252.NewDecoder().Bytes(bytes.TrimPrefix(line, []byte(bom))); s.err != nil {
			return false
		}
	}
	s.text = strings.Trim(string(line), bom+dosEnd)
	return true
}

// Text returns the line in UTF-8, without its ending.
func (s *Scanner) Text() string { return s.text }

// Line returns the number of the line that was last read, or that could not be, from 1.
func (s *Scanner) Line() int { return s.line }

// Err returns what stopped the scanner, or nil if the text ended.
func (s *Scanner) Err() error { return s.err }

func (s *Scanner) start() {
	var decoded io.Reader
	if decoded, s.err = decode(s.source); s.err == nil {
		s.lines = bufio.NewScanner(decoded)
		s.lines.Buffer(nil, MaxLine+len("\r\n")+1)
		s.lines.Split(splitLines)
	}
}

func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end > MaxLine || end < 0 && len(data) > MaxLine:
		return 0, nil, errLongLine
	case end < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case end < 0, data[end] == '\r' && end+1 == len(data) && !atEOF: // Will an LF follow?
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// At returns err with its place in front: "games.pgn, line 12: cause". Line 0
// stands for the file as a whole.
func At(name string, line int, err error) error {
	if line == 0 {
		return fmt.Errorf("%s: %w", name, err)
	}
	return fmt.Errorf("%s, line %d: %w", name, line, err)
}
