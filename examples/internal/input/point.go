package input

import (
	"bytes"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/olymp/olymp/internal/reader"
)

// A Decimal is a finite number that remembers how it was written.
type Decimal struct {
	Float float64 // the nearest float64
	text  string  // as written, if Float may have lost some of it
}

// String returns the number with a decimal point and no exponent.
func (d Decimal) String() string { return strconv.FormatFloat(d.Float, 'f', -1, 64) }

// Exact returns the number as it was written.
func (d Decimal) Exact() *big.Rat {
	exact, ok := new(big.Rat).SetString(strings.Replace(strings.TrimSpace(d.text), ",", ".", 1))
	if !ok || d.Float == 0 {
		exact, _ = new(big.Rat).SetString(d.String())
	}
	return exact
}

func (r *Reader) decimal(what string) Decimal {
	cell := r.Cell(what)
	if len(cell) <= 15 { // a float64 keeps so many digits
		return Decimal{Float: r.Float(cell, what)}
	}
	return Decimal{r.Float(cell, what), string(cell)}
}

// Points yields the x and y of each record, to the end of the input: its first cells,
// or those that a header names. The loop body reads the rest of the record.
func (r *Reader) Points() iter.Seq2[Decimal, Decimal] {
	return func(yield func(x, y Decimal) bool) {
		r.readHeader()
		for count := 1; r.More(); count++ {
			if count > MaxRecords {
				r.Failf("found too many points; expected at most %d", MaxRecords)
			} else if r.header != nil && !r.arrange() {
				r.Failf("the cells do not line up with the header; expected x and y in columns %d and %d of %d", r.header.x+1, r.header.y+1, r.header.width)
			}
			record := r.Rest
			x, y := r.decimal("x"), r.decimal("y")
			// Without a dot to settle it, 1,5,2 is (1, 5) and more, or (1.5, 2).
			if r.CommasInDoubt() && reader.StartsWithNumber(r.Rest) && record[0] != '"' {
				r.Failf("the commas in %s could be decimal or separating; %s", Quote(record), reader.CommaAdvice)
			}
			if r.Fault != nil || !yield(x, y) {
				return
			}
		}
	}
}

// A header says in which of its columns x and y stand.
type header struct {
	x, y, width int
	separator   byte
}

var namesX, namesY = reader.Pattern(`(?i)^[xх]($|[ ,(\[])`), reader.Pattern(`(?i)^[yу]($|[ ,(\[])`)

// readHeader skips the titles. It keeps one that moves x or y from its usual place,
// unless its words are only spaced and the first row does not bear it out.
func (r *Reader) readHeader() {
	r.SkipTitles(func() bool {
		separator, _ := reader.FindSeparator(r.Rest) // the likeliest will do, as rows must bear it out
		h := &header{separator: separator}
		names := r.split(h.separator)
		h.x, h.y, h.width = slices.IndexFunc(names, namesX), slices.IndexFunc(names, namesY), len(names)
		if min(h.x, h.y) >= 0 && (h.x != 0 || h.y != 1) {
			r.header = h
		}
		return r.header != nil && r.arrange()
	})
	if r.header != nil && r.header.separator == ' ' && !r.arrange() {
		r.header = nil
	}
}

// split returns the cells of the current row, up to one with a bad quote.
func (r *Reader) split(separator byte) (cells [][]byte) {
	new(reader.Reader).Columns(r.Row, separator, func(cell []byte) { cells = append(cells, cell) })
	return cells
}

// arrange makes x, y and the cells after them the unread ones, if the row fits the header.
func (r *Reader) arrange() bool {
	h := r.header
	cells, end := r.split(h.separator), max(h.x, h.y)+1
	fits := len(cells) == h.width || h.separator != ' ' && end <= len(cells) && len(cells) < h.width
	if !fits || !reader.StartsWithNumber(cells[h.x]) || !reader.StartsWithNumber(cells[h.y]) {
		return false
	}
	r.Rest = fmt.Appendf(nil, `"%s";"%s";%s`, cells[h.x], cells[h.y], bytes.Join(cells[end:], []byte(";")))
	return true
}

var isLikeTitle = reader.Pattern(`^\s*\d+[\s;,]+\d+[\s;,]+\pL{3}`) // 27 2025 вариант

// LoosePoints is [Reader.Points] for rows of x, y and anything else, which it skips.
// Only in a file of a single row does a number after x and y begin another point.
func (r *Reader) LoosePoints() iter.Seq2[Decimal, Decimal] {
	return func(yield func(x, y Decimal) bool) {
		var count, tabs, tabsLine int // tabs is how many stand before y, first at tabsLine
		var oneRow, firstHasMore, firstLikeTitle bool
		for x, y := range r.Points() {
			count++
			if count == 1 {
				firstHasMore = len(r.Rest) > 0
				firstLikeTitle = firstHasMore && r.header == nil && isLikeTitle(r.Row)
				_, more := r.Ahead()
				oneRow = firstHasMore && r.header == nil && !more
			} else if count == 2 && firstHasMore && !oneRow && (len(r.Rest) == 0 || firstLikeTitle && !isLikeTitle(r.Row)) {
				r.NoteOnce("the first row is unlike this one after x and y; it was read as a point, so remove it if it is a title")
			}
			// Another column could be taken for a missing x or y.
			if !oneRow && r.header == nil {
				upToY := bytes.TrimRight(r.Row[:len(r.Row)-len(r.Rest)], " \t")
				if own := bytes.Count(upToY, []byte("\t")); tabs == 0 {
					tabs, tabsLine = own, r.Line
				} else if own > 0 && own != tabs {
					r.Failf("this line or line %d has an empty cell between tabs; expected x and y in the same columns", tabsLine)
				}
			}
			if r.Fault != nil || !yield(x, y) {
				return
			}
			for oneRow && len(r.Rest) > 0 && !reader.StartsWithNumber(r.Rest) {
				r.Cell("a label")
			}
			if oneRow && len(r.Rest) > 0 {
				r.NoteOnce("the only row is read as several points, each x and y")
				continue
			}
			if reader.StartsWithNumber(r.Rest) {
				r.NoteOnce("numbers after x and y are ignored")
			}
			r.Rest = nil
		}
	}
}
