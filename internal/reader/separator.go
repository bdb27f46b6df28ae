package reader

import (
	"bytes"
	"regexp"
	"slices"
	"sync"
	"unicode"
)

var (
	// A quote after a letter or a digit, as in 5" disk, opens no cell.
	quotedCell       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\B"[^"]*"`) })
	hasDecimalCommas = Pattern(`^(([-+]?\d+,\d+([eE][-+]?\d+)?|[^,;\s]*)([;\s]|$))+$`) // 1,5 2,5 A
	isNumberRow      = Pattern(`^\s*[-+.]*\d\S*(\s*$|\s+[-+.]*\d)`)                    // 7, or 1 2 A
)

// FindSeparator returns what separates the cells in the rows at the start of text, by the
// rule that table.Strings states. With an error it returns the likeliest separator.
func FindSeparator(text []byte) (byte, error) {
	const sample = 1 << 16 // bytes after any blank lines, and then the rest of a line
	if end := len(text) - len(bytes.TrimLeftFunc(text, unicode.IsSpace)) + sample; end < len(text) {
		text = text[:end+lineEnds.index(text[end:])]
	}
	text = bytes.Map(ToASCII, quotedCell().ReplaceAll(text, []byte("cell")))
	rows := bytes.FieldsFunc(text, func(c rune) bool { return c == '\r' || c == '\n' || c == '\x1a' })
	rows = slices.DeleteFunc(rows, func(row []byte) bool { return len(blanks.skip(row)) == 0 })

	var likely, inAll []byte
	sure := false // of the last of inAll
	for _, c := range []byte("\t;,") {
		votes, oneWidth := 0, true
		for _, row := range rows {
			if couldSeparate(row, c) {
				votes++
			}
			oneWidth = oneWidth && bytes.Count(row, []byte{c}) == bytes.Count(rows[0], []byte{c})
		}
		if votes > 0 && (2*votes >= len(rows) || oneWidth && couldSeparate(rows[0], c)) {
			likely = append(likely, c)
		}
		if votes == len(rows) {
			inAll = append(inAll, c)
			// The earlier ones are rarer inside cells, so to beat them takes one width.
			sure = oneWidth || len(likely) == 1
		}
	}
	switch {
	case len(likely) == 0:
		return ' ', checkWords(rows)
	case len(likely) == 1:
		return likely[0], nil
	case len(inAll) == 1 && sure:
		return inAll[0], nil
	}
	return likely[0], Faultf(ErrAmbiguous, "any of %q could separate the cells; expected a Separator", likely)
}

// couldSeparate reports whether a row has c other than as a decimal comma, as in a;1,5,
// or as punctuation between tabs, as in 1; 2.
func couldSeparate(row []byte, c byte) bool {
	count := bytes.Count(row, []byte{c})
	if c != '\t' && bytes.ContainsRune(row, '\t') {
		count -= bytes.Count(row, []byte{c, ' '})
	}
	return count > 0 && (c != ',' || !bytes.ContainsAny(bytes.TrimSpace(row), "\t; ") || !hasDecimalCommas(row))
}

// checkWords refuses rows of words that spaces would split into several widths.
func checkWords(rows [][]byte) error {
	rows = slices.DeleteFunc(rows, isNumberRow)
	if slices.ContainsFunc(rows, func(row []byte) bool { return len(bytes.Fields(row)) != len(bytes.Fields(rows[0])) }) {
		return Faultf(ErrAmbiguous, `the spaces could separate cells or be part of them; expected the Separator ' ', or '\t' for a single column`)
	}
	return nil
}
