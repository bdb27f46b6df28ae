package reader

import "bytes"

// A byteSet is built once, where the functions of package bytes build one for each call.
type byteSet [256]bool

var blanks, separators = setOf(" \t\v\f"), setOf(" \t\v\f;,")
var wordEnds, lineEnds = setOf(" \t\v\f;"), setOf("\r\n")

func setOf(members string) *byteSet {
	var s byteSet
	for _, c := range []byte(members) {
		s[c] = true
	}
	return &s
}

// index returns the place in text of the first byte from s, or len(text).
func (s *byteSet) index(text []byte) int {
	for i, c := range text {
		if s[c] {
			return i
		}
	}
	return len(text)
}

// skip returns text without the bytes from s at its start.
func (s *byteSet) skip(text []byte) []byte {
	for len(text) > 0 && s[text[0]] {
		text = text[1:]
	}
	return text
}

// Cell returns the next cell of the current row, in which what is expected. A run of
// blanks with at most one comma or semicolon in it ends a cell.
func (r *Reader) Cell(what string) []byte {
	if len(r.Rest) == 0 {
		r.Fail(Faultf(ErrSyntax, "the line ends too soon; expected %s: a cell is missing, or there is one too many", what))
	}
	cell := r.cut(separators, blanks)
	if len(cell) == 0 {
		r.Fail(Faultf(ErrSyntax, "found an empty cell; expected %s", what))
	}
	return cell
}

// Columns gives add the cells of a line in which only sep separates, without the blanks
// around them. Cells may be empty, unless sep is a space, which stands for any blanks.
func (r *Reader) Columns(line []byte, sep byte, add func(cell []byte)) {
	ends, padding := *blanks, *blanks
	if sep != ' ' {
		ends = byteSet{}
		ends[sep], padding[sep] = true, false
	}
	r.Rest = padding.skip(line)
	for len(r.Rest) > 0 {
		add(r.cut(&ends, &padding))
	}
	if sep != ' ' && bytes.HasSuffix(bytes.TrimRight(line, " \v\f"), []byte{sep}) {
		add(nil)
	}
}

// cut takes from Rest a cell, and then one byte of ends with the padding around it.
// A cell that is wholly in double quotes loses them, and "" in it stands for one.
func (r *Reader) cut(ends, padding *byteSet) []byte {
	text := r.Rest
	r.Rest = nil
	if r.oneWord {
		return text
	}
	quoted := 0 // the length of the quoted start; "a""b" is passed as "a" and "b"
	for quoted < len(text) && text[quoted] == '"' {
		length := bytes.IndexByte(text[quoted+1:], '"')
		if length < 0 {
			r.Fail(Faultf(ErrSyntax, "found an unpaired quote; expected a closing one at the end of the cell"))
			return nil
		}
		quoted += length + len(`""`)
	}
	end := quoted + ends.index(text[quoted:])
	for ends == separators && r.isDecimalComma(text, end) {
		end += 1 + ends.index(text[end+1:])
	}
	if r.Fault != nil {
		return nil
	}
	r.Rest = padding.skip(text[end:])
	if len(r.Rest) > 0 && ends[r.Rest[0]] {
		r.Rest = padding.skip(r.Rest[1:])
	}
	if quoted > 0 && len(bytes.TrimSpace(text[quoted:end])) == 0 {
		return bytes.ReplaceAll(text[1:quoted-1], []byte(`""`), []byte(`"`))
	}
	return bytes.TrimSpace(text[:end])
}
