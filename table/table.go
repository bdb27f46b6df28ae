package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olymp/olymp/internal/reader"
)

// Options says what the caller knows about a file. The zero Options suits most.
//
// It may gain fields, so name them in a literal.
type Options struct {
	// Encoding is a name from the WHATWG Encoding Standard, such as "koi8-r". If it is
	// set, nothing is guessed, not even from a byte order mark. Western European text
	// that is not UTF-8 needs "windows-1252".
	Encoding string
	// Separator is '\t', ';', ',' or ' ', for Strings also '|', or 0 to find it from the
	// file. Among numbers it decides whether commas separate or are decimal.
	Separator byte
	// Letters are one-letter codes that may stand among numbers. Each is read as its
	// index, so with "AB", B is 1. Case is ignored, and Cyrillic А В О К М match Latin.
	Letters string
	// Note, if not nil, is told of what a person should check: a skipped title, a number
	// that a spreadsheet may have rounded, letters that were read as Windows-1251.
	// If it is nil, a title that could be damaged data, such as "NA 2 3", is an error.
	Note func(line int, text string)
}

const maxBytes, maxCells = 1 << 30, 50_000_000

// A grid collects the rows of a file.
type grid[T any] struct {
	reader.Reader
	letters []string
	rows    [][]T
	row     []T // not yet ended
	cells   int
	plain   []int64 // room for the fast path
}

func (g *grid[T]) add(cell T) {
	g.cells++
	if g.cells <= maxCells {
		g.row = append(g.row, cell)
	} else if g.Fault == nil {
		g.Fail(reader.Faultf(ErrRange, "there are too many cells; expected at most %d", maxCells))
	}
}

// endRow keeps the row, unless it is empty.
func (g *grid[T]) endRow() {
	if len(g.row) > 0 {
		g.rows = append(g.rows, slices.Clone(g.row))
	}
	g.row = g.row[:0]
}

// read returns the rows that fill collects from src. It can use the given separators.
func read[T any](o Options, src io.Reader, separators string, fill func(*grid[T])) ([][]T, error) {
	if o.Separator != 0 && strings.IndexByte(separators, o.Separator) < 0 {
		return nil, fmt.Errorf("table: %w: the Separator is %q; expected one of %q", errors.ErrUnsupported, o.Separator, separators)
	}
	g := grid[T]{letters: strings.Split(string(reader.Code([]byte(o.Letters))), "")}
	g.Separator, g.Note = o.Separator, o.Note
	limited := &io.LimitedReader{R: src, N: maxBytes + 1}
	if err := g.Open(limited, o.Encoding); err != nil {
		return nil, fmt.Errorf("table: %w", err)
	}
	fill(&g)
	switch {
	case limited.N == 0:
		return nil, &Error{g.Line, reader.Faultf(ErrRange, "the input is too long; expected at most 1 GiB")}
	case g.Fault != nil:
		return nil, &Error{max(1, g.Line), g.Fault}
	case len(g.rows) == 0:
		return nil, &Error{1, reader.Faultf(ErrEmpty, "every cell is empty; expected some data")}
	}
	return g.rows, nil
}
