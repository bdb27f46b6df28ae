package reader

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// ToASCII replaces a typographic space or minus sign with that of ASCII.
func ToASCII(c rune) rune {
	switch c {
	case '\u00a0', '\u2007', '\u2009', '\u202f':
		return ' '
	case '−', '–', '—':
		return '-'
	}
	return c
}

// NextLine moves to the next line, and returns it as written, without its end and
// without the Ctrl-Z that ends files from DOS.
func (r *Reader) NextLine() ([]byte, bool) {
	word := unusual.index(r.buf)
	end := word + lineEnds.index(r.buf[word:])
	for end+1 >= len(r.buf) && r.fill() { // a CR at the very end may be half of a CRLF
		end += lineEnds.index(r.buf[end:])
	}
	if len(r.buf) == 0 {
		return nil, false
	}
	line := r.buf[:end]
	r.buf = bytes.TrimPrefix(bytes.TrimPrefix(r.buf[end:], []byte("\r")), []byte("\n"))
	r.oneWord = end == word
	r.Line++
	return bytes.TrimRight(line, "\x1a"), true
}

// unusual are quotes, separators and what is not printable ASCII. A line with no such byte
// is one cell, and needs no second look.
var unusual = func() *byteSet {
	var s byteSet
	for c := range s {
		s[c] = c <= '"' || c > '~' || c == ',' || c == ';'
	}
	return &s
}()

// More reports whether another cell follows, and moves to the next row if need be.
func (r *Reader) More() bool {
	for len(r.Rest) == 0 {
		line, ok := r.NextLine()
		if !ok {
			return false
		}
		r.Text, r.Row, r.Rest = line, line, line
		r.commas.gap = 0
		if r.oneWord {
			continue
		}
		typographic := utf8.RuneCount(line) < len(line)
		if typographic {
			r.Text = bytes.Map(ToASCII, line)
		}
		r.Row = withoutEmptyEnd(r.Text)
		r.Rest = blanks.skip(r.Row)
		r.findGap()
		r.checkSpacedNumbers(typographic)
	}
	return true
}

// withoutEmptyEnd drops the empty cells, quoted or not, from the end of a row.
func withoutEmptyEnd(row []byte) []byte {
	for len(row) > 0 {
		before, quoted := bytes.CutSuffix(row, []byte(`""`))
		switch {
		case separators[row[len(row)-1]]:
			row = row[:len(row)-1]
		case quoted && (len(before) == 0 || separators[before[len(before)-1]]):
			row = before
		default:
			return row
		}
	}
	return row
}

// Ahead returns the start of the text after the current line, and whether a row is left.
func (r *Reader) Ahead() (text []byte, more bool) {
	r.store = nil // the current line is in it, so filling must take a new one
	for seen := 0; ; {
		more = len(bytes.TrimLeft(r.buf[seen:], " \t\v\f;,\r\n\x1a")) > 0
		seen = len(r.buf)
		if more || !r.fill() {
			return r.buf, more
		}
	}
}

// junk matches quotes, empty cells and invisible characters at the start of a row.
const junk = `^["' \t;,\x{feff}\x{200b}]*`

// The starts of rows. In them, ["\s;,] is what ends a cell, and [^"\s;,] a part of one.
var (
	hasNumberStart = Pattern(junk + `[-+‐‑‒.]*(\d|(?i:nan|inf|infinity|∞)(["\s;,]|$))`)
	isErrorValue   = Pattern(junk + `#[^"\s;,]*[/!?]`)                           // #DIV/0!
	isDamagedPair  = Pattern(junk + `[^"\s;,]*\d[^"\s;,]*["\s;,]+[-+.]*\d`)      // ~1.5 2
	isMissingMark  = Pattern(junk + `((?i:n/?a|null|none|-)(["\s;,]|$)|\p{Nd})`) // n/a, or an unusual digit
	isLabeledRow   = Pattern(junk + `[^\s;,]+(["\s;,]+-?[\d.]+){2,}"?$`)         // red 2 3
)

// StartsWithNumber reports whether a row starts with a number, good or bad.
func StartsWithNumber(row []byte) bool {
	digits := bytes.TrimPrefix(row, []byte("-"))
	return len(digits) > 0 && (isDigit(digits[0]) || hasNumberStart(row))
}

// SkipTitles moves to the first row that looks like data, good or damaged, or for which
// isData is true. It notes the rows above, and skips fewer if nobody reads the notes.
func (r *Reader) SkipTitles(isData func() bool) {
	const shown = 3
	for skipped := 0; r.More(); skipped++ {
		if StartsWithNumber(r.Rest) || isErrorValue(r.Rest) || isDamagedPair(r.Rest) ||
			r.Note == nil && (isMissingMark(r.Rest) || isLabeledRow(r.Rest)) || isData() {
			return
		}
		if skipped < shown && r.Note != nil {
			r.Note(r.Line, fmt.Sprintf("skipped %s, which does not start with a number", Quote(r.Rest)))
		} else {
			r.NoteOnce("skipped this line too, and any more down to the first number")
		}
		r.Rest = nil
	}
	r.Fail(Faultf(ErrEmpty, "no line starts with a number; expected rows of numbers"))
}
