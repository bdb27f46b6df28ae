package table

import (
	"bytes"
	"io"
	"slices"

	"github.com/olymp/olymp/internal/reader"
)

// Strings returns the rows of a file as text, a header among them. Letters are composed
// (NFC), and no-break spaces become spaces. Empty cells are kept, at the end of a row too.
// [ParseInt] and [ParseFloat] read a cell that is a number.
//
// Only one separator counts, so cells such as "New York" and "1; 2" stay whole. It is the
// tab, semicolon or comma that at least half of the rows near the start have, leaving aside
// decimal commas, as in a;1,5, and punctuation between tabs. Of several, only one may be
// in all those rows, and it must come first in that list or give the rows one width;
// otherwise the error wraps [ErrAmbiguous]. A row of numbers that lacks the separator,
// such as a first row of counts, is split at spaces.
//
// With none of the three, spaces separate, and rows of words must have one width. A single
// column cannot be told from a table, so read it with the [Options.Separator] '\t'.
func Strings(r io.Reader) ([][]string, error) { return Options{}.Strings(r) }

// Strings is the function [Strings] with these options.
func (o Options) Strings(src io.Reader) ([][]string, error) {
	return read(o, src, "\t;, |", func(g *grid[string]) {
		separator := o.Separator
		if separator == 0 {
			start, _ := g.Ahead()
			found, err := reader.FindSeparator(start)
			g.Fail(err)
			separator = found
		}
		for line, ok := g.NextLine(); ok; line, ok = g.NextLine() {
			line = bytes.Map(plainSpace, g.Letters(line, false))
			own := separator
			if o.Separator == 0 && bytes.IndexByte(line, separator) < 0 && isNumbers(line) {
				own = ' '
			}
			g.Columns(line, own, func(cell []byte) { g.add(string(cell)) })
			if !slices.ContainsFunc(g.row, func(cell string) bool { return cell != "" }) {
				g.row = g.row[:0]
			}
			g.endRow()
		}
	})
}

var isNumbers = reader.Pattern(`^[-+.,\d\s]*$`)

// plainSpace replaces a typographic space. Dashes stay, as they may be punctuation.
func plainSpace(c rune) rune {
	if reader.ToASCII(c) == ' ' {
		return ' '
	}
	return c
}
