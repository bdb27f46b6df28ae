package table

import (
	"bytes"
	"cmp"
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
// If every comma in a number could mark thousands, as in 1,200, it is decimal only beside
// a semicolon or with a Separator other than a comma.
func Floats(r io.Reader) ([][]float64, error) { return Options{}.Floats(r) }

// ParseInt reads one cell from [Strings] as [Ints] does, but makes no note. It refuses
// 1,000 and 1.000 with [ErrAmbiguous], and an empty cell with [ErrSyntax].
func ParseInt(cell string) (int64, error) {
	var r reader.Reader
	value := r.Int(bytes.Map(reader.ToASCII, []byte(cell)), "a whole number")
	if r.Fault != nil {
		return 0, fmt.Errorf("table: %w", r.Fault)
	}
	return value, nil
}

// ParseFloat reads one cell from [Strings] as [Floats] does. An empty cell is [ErrSyntax].
// A comma is decimal, but one that could mark thousands, as in 1,200, is [ErrAmbiguous]:
// a caller who knows which it is replaces it with a point, or removes it.
func ParseFloat(cell string) (float64, error) {
	text := bytes.Map(reader.ToASCII, []byte(cell))
	x, err := reader.ParseFloat(text, "a number")
	if strings.Contains(cell, ",") && reader.IsGrouped(text) {
		err = reader.Faultf(ErrAmbiguous, "the comma in %q could be decimal or mark thousands; expected a point, or no mark", cell)
	}
	if err != nil {
		return 0, fmt.Errorf("table: %w", err)
	}
	return x, nil
}

// Ints is the function [Ints] with these options.
func (o Options) Ints(src io.Reader) ([][]int64, error) {
	return read(o, src, "\t;, ", func(g *grid[int64]) { addRows(g, g.Int) })
}

// Floats is the function [Floats] with these options.
func (o Options) Floats(src io.Reader) ([][]float64, error) {
	return read(o, src, "\t;, ", func(g *grid[float64]) {
		markLine := 0                                     // the first with a comma in a number
		decimal := o.Separator != 0 && o.Separator != ',' // such commas cannot mark thousands
		sure := addRows(g, func(cell []byte, what string) float64 {
			if !decimal && bytes.ContainsRune(cell, ',') {
				markLine = cmp.Or(markLine, g.Line)
				decimal = !reader.IsGrouped(cell) || bytes.ContainsRune(g.Text, ';')
			}
			return g.Float(cell, what)
		})
		switch {
		case g.Fault != nil:
		case !sure && g.CommaLine > 0 && o.Separator == 0:
			g.Line = g.CommaLine
			g.Fail(reader.Faultf(ErrAmbiguous, "the commas could be decimal or separating; expected a header, or a Separator"))
		case !decimal && markLine > 0:
			g.Line = markLine
			g.Fail(reader.Faultf(ErrAmbiguous, "the commas in numbers could be decimal or mark thousands; expected points, or a Separator that is no comma"))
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
		width := len(g.row)
		g.endRow()
		// Trying only now and then costs little in a file that has no plain rows.
		if len(g.rows)%16 == 0 && len(g.letters) == 0 && g.Fault == nil {
			addPlainRows(g, width)
		}
	}
	return sure
}

// addPlainRows is the fast path for rows of integers that are as wide as the last one.
func addPlainRows[T int64 | float64](g *grid[T], width int) {
	const most = 1 << 17 // cells in a block of text
	room := min(g.cells, maxCells-g.cells, most)
	if room < width {
		return
	}
	g.plain = slices.Grow(g.plain[:0], room)[:room]
	count := g.PlainRows(room/width, make([]string, width), func(row int, values []int64) bool {
		copy(g.plain[row*width:], values)
		return true
	})
	for row := range slices.Chunk(g.plain[:count*width], width) {
		for _, value := range row {
			g.add(T(value))
		}
		g.endRow()
	}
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
