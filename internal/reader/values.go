package reader

import (
	"bytes"
	"errors"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const maxDigits = 10_000 // exact arithmetic on more is slow

func isDigit(c byte) bool { return c-'0' <= 9 }

// parseShort reads a number such as -12.5, with digits on both sides of a point or a
// comma, if it has one. It leaves other forms, and more than 15 digits, to strconv.
func parseShort(cell []byte) (x float64, ok bool) {
	text, negative := bytes.CutPrefix(cell, []byte("-"))
	var digits int64
	places := 0 // after the mark
	for i, c := range text {
		switch {
		case isDigit(c):
			digits = 10*digits + int64(c-'0')
		case (c == '.' || c == ',') && places == 0 && 0 < i && i < len(text)-1:
			places = len(text) - 1 - i
		default:
			return 0, false
		}
	}
	if negative {
		digits = -digits
	}
	// Both operands are exact, so the quotient is the nearest float64.
	return float64(digits) / math.Pow10(places), 0 < len(text) && len(text) <= 15
}

// ParseFloat reads a finite decimal number, with a point or a comma.
func ParseFloat(cell []byte, what string) (float64, error) {
	if x, ok := parseShort(cell); ok {
		return x, nil
	}
	text := strings.Replace(string(bytes.TrimSpace(cell)), ",", ".", 1)
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case text == "":
		return 0, Faultf(ErrSyntax, "found an empty cell; expected %s", what)
	case errors.Is(err, strconv.ErrRange) || err == nil && len(text) > maxDigits:
		return 0, Faultf(ErrRange, "found %s, which is out of range for 64 bits; expected %s", Quote(cell), what)
	case math.IsNaN(x) || math.IsInf(x, 0) || strings.HasSuffix(text, "∞"):
		return 0, Faultf(ErrSyntax, "found %s, which is NaN or infinity; expected %s", Quote(cell), what)
	case err == nil && !strings.ContainsAny(text, "xX_"):
		return x + 0, nil // adding zero drops the sign of -0
	case bytes.ContainsRune(cell, ',') && strings.Count(text, ",")+strings.Count(text, ".") > 1:
		return 0, Faultf(ErrAmbiguous, "the commas in %s could be decimal or separating; %s", Quote(cell), CommaAdvice)
	}
	return 0, Faultf(ErrSyntax, "found %s, which has a stray character or is no number; expected %s", Quote(cell), what)
}

// Float returns the number in a cell of the current row.
func (r *Reader) Float(cell []byte, what string) float64 {
	x, err := ParseFloat(cell, what)
	r.Fail(err)
	r.commas.point = r.commas.point || bytes.ContainsRune(cell, '.')
	r.commas.grouped = r.commas.grouped || bytes.ContainsRune(cell, ',') && IsGrouped(cell)
	if r.commas.point && r.commas.grouped {
		r.Fail(Faultf(ErrAmbiguous, "the file has decimal points, and a comma that could be decimal or mark thousands; expected one decimal mark"))
	}
	return x
}

// Int returns the whole number in a cell of the current row, such as 5, 5,0 or 5e3.
func (r *Reader) Int(cell []byte, what string) int64 {
	if value, err := strconv.ParseInt(string(cell), 10, 64); err == nil {
		return value
	}
	if _, err := ParseFloat(cell, what); err != nil {
		r.Fail(err)
		return 0
	}
	text := strings.Replace(strings.ToUpper(string(bytes.TrimSpace(cell))), ",", ".", 1)
	exact, ok := new(big.Rat).SetString(text)
	switch {
	case IsGrouped(cell):
		r.Fail(Faultf(ErrAmbiguous, "found %s, which could be a fraction or have its thousands marked; expected %s", Quote(cell), what))
	case !ok || !exact.IsInt():
		r.Fail(Faultf(ErrSyntax, "found %s, which is a fraction and not whole; expected %s", Quote(cell), what))
	case !exact.Num().IsInt64():
		r.Fail(Faultf(ErrRange, "found %s, which is out of range for 64 bits; expected %s", Quote(cell), what))
	default:
		written, _, _ := strings.Cut(strings.Replace(text, ".", "", 1), "E")
		if (strings.Contains(text, "E+") || strings.Contains(text, ".")) && len(written) < len(exact.RatString()) {
			r.NoteOnce("%s was read as %s, but a spreadsheet may have rounded it", Quote(cell), exact.RatString())
		}
		return exact.Num().Int64()
	}
	return 0
}

// Letters returns text of the current line with its letters composed (NFC). It refuses
// damaged letters and, in a word, invisible characters too.
func (r *Reader) Letters(text []byte, isWord bool) []byte {
	if r.oneWord || unusual.index(text) == len(text) {
		return text
	}
	isBad := func(c rune) bool { return c == utf8.RuneError || isWord && !unicode.IsGraphic(c) }
	if i := bytes.IndexFunc(text, isBad); i >= 0 {
		c, _ := utf8.DecodeRune(text[i:])
		r.Fail(Faultf(ErrEncoding, "found the stray character %U in %s; expected letters, in one encoding", c, Quote(text)))
	} else if utf8.RuneCount(text) < len(text) {
		r.NoteEncoding()
	}
	return norm.NFC.Bytes(text)
}

// Code returns text in upper case, with Latin letters for their Cyrillic look-alikes.
func Code(text []byte) []byte {
	if !slices.ContainsFunc(text, func(c byte) bool { return c < '0' || c > 'Z' }) {
		return text
	}
	return bytes.Map(func(c rune) rune {
		if i := strings.IndexRune("АВОКМ", unicode.ToUpper(c)); i >= 0 {
			return rune("ABOKM"[i/len("А")])
		}
		return unicode.ToUpper(c)
	}, bytes.TrimSpace(text))
}
