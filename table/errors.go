package table

import (
	"fmt"

	"github.com/olymp/olymp/internal/reader"
)

// Every error about the input wraps one of these, or that of the io.Reader. A Separator
// that the call does not accept gives one that wraps [errors.ErrUnsupported].
var (
	ErrEmpty     = reader.ErrEmpty     // there is no row of data
	ErrEncoding  = reader.ErrEncoding  // a binary file, damaged letters, or an unknown encoding
	ErrSyntax    = reader.ErrSyntax    // a cell is not what the call reads, or is empty
	ErrAmbiguous = reader.ErrAmbiguous // a separator has two readings, as in 1,000
	ErrRange     = reader.ErrRange     // a number does not fit its type, or the input is past a limit
)

// An Error says on which line reading stopped, counted from 1, and why.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("table: line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }
