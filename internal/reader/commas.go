package reader

import "bytes"

// commaUse records what commas have meant in a file. Only one between two digits is in
// doubt: it separates or is decimal by the look of its row, and never both in one file.
type commaUse struct {
	gap     byte // what separates the cells of the current row; 0 if that is not plain
	decimal bool // a comma outside quotes has been decimal
	pair    bool // a row such as 2,5 has been split, though it could be a number that lacks a neighbor
	columns bool // tabs or semicolons have separated a row of numbers
	point   bool // a number has had a decimal point
	grouped bool // a number has looked like 1,234
}

// CommaAdvice ends a message about commas.
const CommaAdvice = "expected semicolons or tabs between cells, or dots in numbers"

var (
	hasThousands       = Pattern(`^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)   // 1,234,567.8
	hasSpacedThousands = Pattern(`^[-+]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$`) // 1 234 567,8
	isOneNumber        = Pattern(`^[-+]?\d+,\d+([eE][-+]?\d+)?$`)          // 1,5 or 1,5e3
	isFraction         = Pattern(`^[-+]?\d+,\d*[1-9]\d*$`)                 // 1,5 but not 1,0
	isRounded          = Pattern(`^-?[1-9],\d+E[-+]\d+$`)                  // 1,23457E+11
	isOneGroup         = Pattern(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)           // 1,234 or 1.234
)

// hasColumns reports whether a row has a tab or a semicolon.
func hasColumns(row []byte) bool {
	return bytes.IndexByte(row, '\t') >= 0 || bytes.IndexByte(row, ';') >= 0
}

// IsGrouped reports whether the point or comma in a number could mark thousands.
func IsGrouped(cell []byte) bool {
	cell = bytes.TrimSpace(cell)
	mark := len(cell) - len(",000")
	return mark > 0 && !isDigit(cell[mark]) && isOneGroup(cell)
}

// findGap judges a new row by its first word: the text up to a separator other than a
// comma. Commas separate if that cannot be one number, or if it is the whole row and
// the line shows no empty cell beside it. Where numbers are whole, a tab beside the word
// shows one only if other rows have columns.
func (r *Reader) findGap() {
	c := &r.commas
	end := wordEnds.index(r.Rest)
	word, endsInComma := bytes.CutSuffix(r.Rest[:end], []byte(","))
	left, right, separate := bytes.Cut(word, []byte(","))
	switch {
	case r.Separator != 0:
		separate = r.Separator == ','
	case !separate:
	case end < len(r.Rest):
		several := bytes.ContainsRune(right, ',') || bytes.ContainsRune(left, '.') && bytes.ContainsRune(right, '.')
		listed := endsInComma && (r.CommaLine > 0 || r.Whole && isFraction(word)) // as in "10,30, A"
		separate = r.Rest[end] == ' ' && (several && !hasThousands(word) || listed)
	case hasColumns(r.Text):
		padded := r.Whole && !c.columns && !isRounded(word)
		separate = !bytes.ContainsRune(r.Text, ';') && (r.CommaLine > 0 || padded || !isOneNumber(word))
		c.pair = c.pair || separate && r.Whole && isOneNumber(word)
	default:
		zeros := !r.Whole && bytes.Contains(word, []byte(",0")) && hasThousands(word) // 000 is no cell
		separate = !zeros && !isRounded(word)
		c.pair = c.pair || separate && !r.Whole && isOneNumber(word)
	}
	if separate {
		c.gap = ','
	} else if end < len(r.Rest) && !endsInComma && StartsWithNumber(r.Rest) {
		c.gap = r.Rest[end]
		c.columns = c.columns || c.gap == '\t' || c.gap == ';'
	}
}

// CommasInDoubt reports whether commas separate the current row only by its look, and
// no decimal point has yet shown that none of them is decimal.
func (r *Reader) CommasInDoubt() bool {
	return r.commas.gap == ',' && !r.commas.point && r.Separator == 0
}

// isDecimalComma reports whether text[at], where a cell could end, is a decimal comma.
// It refuses a file that gives its commas two meanings.
func (r *Reader) isDecimalComma(text []byte, at int) (decimal bool) {
	c := &r.commas
	if 0 < at && at+1 < len(text) && text[at] == ',' && isDigit(text[at-1]) && isDigit(text[at+1]) {
		decimal = c.gap != ',' && r.Separator != ','
		c.decimal = c.decimal || decimal
		if !decimal && r.CommaLine == 0 {
			r.CommaLine = r.Line
		}
	}
	if r.CommaLine > 0 && (c.decimal || c.pair && c.columns) {
		r.Fail(Faultf(ErrAmbiguous, "the comma on line %d could separate, or be decimal as other rows suggest; %s", r.CommaLine, CommaAdvice))
	}
	return decimal
}

// checkSpacedNumbers refuses 1 500;2 000, which is two numbers or four. A line of one
// column, such as "1 500;", is refused only if it had typographic characters.
func (r *Reader) checkSpacedNumbers(typographic bool) {
	columns := hasColumns(r.Rest) || typographic && hasColumns(r.Text)
	if !columns || r.Separator == ' ' || !StartsWithNumber(r.Rest) {
		return
	}
	for cell := range bytes.FieldsFuncSeq(r.Rest, func(c rune) bool { return c == ';' || c == '\t' }) {
		if number := bytes.TrimSpace(cell); bytes.ContainsRune(number, ' ') && hasSpacedThousands(number) {
			r.Fail(Faultf(ErrAmbiguous, "the space in %s could mark thousands or separate two cells; expected numbers without spaces", Quote(number)))
		}
	}
}
