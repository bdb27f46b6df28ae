package table

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olymp/olymp/internal/reader"
)

// Ints returns the rows of a file of whole numbers, which may be written as 5,0 or 1e3.
// Lines above them that do not start with a number are skipped. Every separator counts,
// so a cell that lists several numbers, such as 1; 2, adds them all to its row.
func Ints(r io.Reader) ([][]int64, error) { return Options{}.Ints(r) }

// Floats is [Ints] for any finite numbers, each rounded to the nearest float64. A file
// such as 1,5 over 2,5 is one column or two, and needs a header or [Options.Separator].
func Floats(r io.Reader) ([][]float64, error) { return Options{}.Floats(r) }

// ParseFloat reads one cell from [Strings] as a finite number. A comma is decimal.
func ParseFloat(cell string) (float64, error) {
	x, err := reader.ParseFloat(bytes.Map(reader.ToASCII, []byte(cell)), "a number")
	if err != nil {
		return 0, fmt.Errorf("table: %w", err)
	}
	return x, nil
}

// Ints is the function [Ints] with these options.
func (o Options) Ints(src io.Reader) ([][]int64, error) {
	return read(o, src, func(g *grid[int64]) { addRows(g, g.Int) })
}

// Floats is the function [Floats] with these options.
func (o Options) Floats(src io.Reader) ([][]float64, error) {
	return read(o, src, func(g *grid[float64]) {
		sure := addRows(g, g.Float)
		if !sure && g.CommaLine > 0 && o.Separator == 0 && g.Fault == nil {
			g.Line = g.CommaLine
			g.Fail(reader.Faultf(ErrAmbiguous, "the commas could be decimal or separating; expected a header, or a Separator"))
		}
	})
}

// addRows adds the rows below the titles. It reports whether commas surely separate: the
// header has them, a row with them has an odd length, or a cell has a dot or quotes.
func addRows[T int64 | float64](g *grid[T], parse func(cell []byte, what string) T) (sure bool) {
	g.SkipTitles(func() bool {
		sure = g.CommasInDoubt()
		// A row that starts with a code and has a number is no title.
		cells := bytes.FieldsFunc(g.Rest[:min(len(g.Rest), 1000)], func(c rune) bool { return strings.ContainsRune(" \t;,\"", c) })
		return slices.ContainsFunc(cells, reader.StartsWithNumber) && g.code(cells[0]) >= 0
	})
	for g.More() {
		g.checkTabs()
		for len(g.Rest) > 0 {
			for cell := range bytes.SplitSeq(g.Cell("a number"), []byte(";")) { // as in a quoted list
				if i := g.code(cell); i >= 0 {
					g.add(T(i))
				} else {
					g.add(parse(cell, "a number"))
				}
			}
		}
		sure = sure || g.CommasInDoubt() && len(g.row)%2 == 1 || bytes.ContainsAny(g.Row, `."`)
		g.endRow()
	}
	return sure
}

// code returns the index of a cell among the letters of the options, or -1.
func (g *grid[T]) code(cell []byte) int {
	return slices.IndexFunc(g.letters, func(letter string) bool { return letter == string(reader.Code(g.Letters(cell, false))) })
}

// checkTabs refuses a row that has an empty cell before a tab.
func (g *grid[T]) checkTabs() {
	// A tab before cells that only spaces separate is an indent, and no empty cell.
	indented := !bytes.ContainsRune(g.Rest, '\t') && bytes.ContainsAny(g.Rest, " ;")
	for column := range bytes.SplitSeq(g.Row, []byte("\t")) {
		if len(bytes.TrimSpace(column)) == 0 && !indented && g.Separator != ' ' && g.Fault == nil {
			g.Fail(reader.Faultf(ErrSyntax, "found an empty cell before a tab; expected a number"))
		}
	}
}
