package table

import (
	"bytes"
	"cmp"
	"io"

	"github.com/olymp/olymp/internal/reader"
)

// Strings returns the rows of a file as text, a header among them. Letters are composed
// (NFC), and no-break spaces become spaces. [ParseFloat] reads a cell that is a number.
//
// Only one separator counts, so cells such as "New York" and "1; 2" stay whole. It is
// the first of tab, semicolon and comma that at least half of the rows near the start
// have, leaving aside decimal commas among spaces, or else it is spaces. A row of numbers
// that lacks it, such as a first row of counts, is split at spaces.
func Strings(r io.Reader) ([][]string, error) { return Options{}.Strings(r) }

// Strings is the function [Strings] with these options.
func (o Options) Strings(src io.Reader) ([][]string, error) {
	return read(o, src, func(g *grid[string]) {
		separator := cmp.Or(o.Separator, reader.FindSeparator(g.Ahead()))
		for line, ok := g.NextLine(); ok; line, ok = g.NextLine() {
			line = bytes.Map(plainSpace, g.Letters(line, false))
			own := separator
			if o.Separator == 0 && bytes.IndexByte(line, separator) < 0 && isNumbers(line) {
				own = ' '
			}
			g.Columns(line, own, func(cell []byte) { g.add(string(cell)) })
			for len(g.row) > 0 && g.row[len(g.row)-1] == "" {
				g.row = g.row[:len(g.row)-1]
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
