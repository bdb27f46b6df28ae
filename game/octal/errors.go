package octal

import "errors"

// Errors that the functions of this package wrap.
var (
	// ErrSyntax means that [Rules] cannot be understood, or have a negative limit.
	ErrSyntax = errors.New("octal: invalid rule")
	// ErrBudget means that a limit was reached before a period was proved. The
	// game may still have one.
	ErrBudget = errors.New("octal: no period was proved")
)
