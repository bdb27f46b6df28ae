// Package reader reads data files as people save them, for package table and the
// example programs. It goes from bytes to text, to lines, to cells, to values, with a
// file for each stage. What could be read in two ways is refused.
package reader

import (
	"bufio"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// The kinds of error, which package table exports and describes.
var (
	ErrEmpty     = errors.New("the input has no data")
	ErrEncoding  = errors.New("the input is not text in a known encoding")
	ErrSyntax    = errors.New("a cell is malformed")
	ErrAmbiguous = errors.New("the input can be read in two ways")
	ErrRange     = errors.New("a number or the input is too large")
)

// Faultf returns an error that wraps kind, but says only what the format does.
func Faultf(kind error, format string, args ...any) error {
	return fmt.Errorf("%s%.0w", fmt.Sprintf(format, args...), kind)
}

// A Reader reads one file, row by row; a row is a line that has cells. The first error
// sticks. Slices that it returns are valid until it moves to another line.
type Reader struct {
	Separator      byte                        // 0, or what the caller knows to separate cells
	Whole          bool                        // the caller checks each record, and expects no fraction in any
	Note           func(line int, text string) // nil, or told what a user should know
	EncodingAdvice string                      // ends the note about Windows-1251

	Line      int    // the number of the current line, from 1
	Text      []byte // the line, after [ToASCII]
	Row       []byte // Text without the empty cells at its end
	Rest      []byte // the unread cells of Row
	CommaLine int    // the first line where a comma between digits separated cells, or 0
	Fault     error  // what stopped the reader, at Line

	src            *bufio.Reader
	decoder        transform.Transformer
	guessed        bool   // the decoder is that of Windows-1251, unasked
	buf, store     []byte // buf is the unread text, a part of store
	sawText, atEOF bool
	oneWord        bool // the current line is one unquoted cell of printable ASCII
	losses         int  // of work in PlainRows
	commas         commaUse
	noted          []string // formats
}

// Fail stops the reader with err, unless that is nil or it has stopped.
func (r *Reader) Fail(err error) {
	if r.Fault == nil && err != nil {
		r.Fault = err
		r.Rest, r.buf = nil, nil
	}
}

// NoteOnce makes a note at the current line, the first time that format is used.
func (r *Reader) NoteOnce(format string, args ...any) {
	if r.Note != nil && !slices.Contains(r.noted, format) {
		r.noted = append(r.noted, format)
		r.Note(r.Line, fmt.Sprintf(format, args...))
	}
}

// Pattern returns a test for a regular expression. Most files need few of them, so it is
// compiled when first used.
func Pattern(expr string) func(text []byte) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
	return func(text []byte) bool { return compiled().Match(text) }
}

// Quote shows the start of text in a message.
func Quote(text []byte) string {
	if utf8.RuneCount(text) > 40 {
		return fmt.Sprintf("%.40q…", text)
	}
	return fmt.Sprintf("%q", text)
}
