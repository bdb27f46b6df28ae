package reader

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open makes r read src. With no encoding named it honors a byte order mark, and
// otherwise reads UTF-8 or, from the first block that is not, Windows-1251.
func (r *Reader) Open(src io.Reader, encoding string) error {
	r.src, r.decoder = bufio.NewReaderSize(src, 1<<18), transform.Nop
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return Faultf(ErrEncoding, "there is no encoding %q; expected a name such as utf-8, koi8-r or cp866", encoding)
		}
		r.decoder = named.NewDecoder()
	}
	return nil
}

const maxLine = 1 << 30 // bytes: enough for ten million records on one line

// hasSignature matches the start of an xlsx, PDF or RTF file. Others show by a NUL.
var hasSignature = Pattern(`^(PK\x03\x04|%PDF-|{\\rtf)`)

// NextBlock returns more text, in whole characters, to a caller that needs no lines.
func (r *Reader) NextBlock() (text []byte, ok bool) {
	r.buf = nil
	ok = r.fill()
	return r.buf, ok
}

// fill adds the next block of text to buf, and reports whether there was one.
func (r *Reader) fill() bool {
	if r.atEOF || r.Fault != nil {
		return false
	}
	raw, err := r.src.Peek(r.src.Size())
	r.atEOF = errors.Is(err, io.EOF)
	r.store = r.decode(append(r.store[:0], r.buf...), raw)
	r.buf = r.store

	var head []byte // of the file, or of the first block that is not blank
	if !r.sawText {
		r.buf = bytes.TrimPrefix(r.buf, []byte("\ufeff"))
		head = r.buf[:min(len(r.buf), 4096)]
		r.sawText = len(bytes.TrimLeft(r.buf, " \t\v\f\r\n\x1a")) > 0
	}
	switch {
	case err != nil && !r.atEOF:
		r.Fail(err)
	case bytes.IndexByte(head, 0) >= 0 || hasSignature(head):
		r.Fail(Faultf(ErrEncoding, "this is a spreadsheet or another binary file; expected text: open it and use Save As, CSV or Text"))
	case r.atEOF && !r.sawText:
		r.Fail(Faultf(ErrEmpty, "the input is empty; expected some data"))
	case len(r.buf) > maxLine:
		r.Fail(Faultf(ErrRange, "the line is too long; expected less than 1 GiB"))
	default:
		return true
	}
	r.Line++ // the fault is in the line that was being read
	return false
}

// decode appends to text the whole characters of raw, and takes them from the source.
func (r *Reader) decode(text, raw []byte) []byte {
	whole := raw
	for i := max(0, len(raw)-utf8.UTFMax); !r.atEOF && i < len(raw); i++ {
		if utf8.RuneStart(raw[i]) {
			whole = raw[:i] // the last character may be cut short, so it waits
		}
	}
	switch start := string(raw[:min(len(raw), 2)]); {
	case r.decoder != transform.Nop: // the encoding is settled
	case !r.sawText && (start == "\xff\xfe" || start == "\xfe\xff" || bytes.HasPrefix(raw, []byte("\ufeff"))):
		r.decoder = unicode.BOMOverride(transform.Nop)
	case !utf8.Valid(whole):
		r.decoder, r.guessed = charmap.Windows1251.NewDecoder(), true
	}
	room := len(raw)
	if r.decoder != transform.Nop {
		room *= 3 // with this much, decoders cannot fail
	}
	text = slices.Grow(text, room)
	n, used, _ := r.decoder.Transform(text[len(text):cap(text)], whole, r.atEOF)
	_, _ = r.src.Discard(used)
	return text[:len(text)+n]
}

// NoteEncoding is called when a character outside ASCII bears on the result.
func (r *Reader) NoteEncoding() {
	if r.guessed {
		r.NoteOnce("the text is not UTF-8, so its letters were read as Windows-1251%s", r.EncodingAdvice)
	}
}
