package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	bom    = "\uFEFF" // the byte order mark
	dosEnd = "\x1A"   // with which old programs end a file

	sampleSize = 512 // bytes by which an encoding is judged
)

// notText holds the first bytes of files that people mistake for plain text.
var notText = []struct{ magic, advice string }{
	{"\x1f\x8b", "a gzip archive: unpack it first"},
	{"\x28\xb5\x2f\xfd", "a Zstandard archive: unpack it first"},
	{"BZh9", "a bzip2 archive: unpack it first"},
	{"7z\xbc\xaf", "a 7-Zip archive: unpack it first"},
	{"PK\x03\x04", "a zip archive or an office document: unpack it, or save it as plain text"},
	{`{\rtf`, "rich text: save it as plain text"},
	{"%PDF-", "a PDF: save it as plain text"},
}

// decode returns r as UTF-8 if it is in a wider encoding, and otherwise as it is.
func decode(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	sample, err := buffered.Peek(sampleSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	for _, kind := range notText {
		if bytes.HasPrefix(sample, []byte(kind.magic)) {
			return nil, fmt.Errorf("this is %s", kind.advice)
		}
	}
	if wide := wideEncoding(sample); wide != nil {
		return wide.NewDecoder().Reader(buffered), nil
	}
	return buffered, nil
}

// wideEncoding recognises UTF-16 and UTF-32 by their byte order mark, or else by
// where the zeros fall in text that is mostly ASCII.
func wideEncoding(sample []byte) encoding.Encoding {
	var zeros [4]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%4]++
		}
	}
	begins := func(mark string) bool { return bytes.HasPrefix(sample, []byte(mark)) }
	often := func(i int) bool { return zeros[i] > len(sample)/16 }
	switch {
	case begins("\xff\xfe\x00\x00") || !often(0) && often(2) && often(3):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case begins("\x00\x00\xfe\xff") || often(0) && often(1) && !often(3):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case begins("\xff\xfe") || often(1) && often(3) && !often(0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case begins("\xfe\xff") || often(0) && often(2) && !often(1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
