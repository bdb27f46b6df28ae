package numtheory

import "errors"

var (
	// ErrOverflow means that a result does not fit in a uint64.
	ErrOverflow = errors.New("numtheory: the result overflows uint64")

	// ErrModulus means that a [Congruence], or a [BinomialTable], has modulus 0.
	ErrModulus = errors.New("numtheory: the modulus is 0")

	// ErrRange means that an input is past a limit that the function states.
	ErrRange = errors.New("numtheory: an input is out of range")

	// ErrMask means that a pattern and a base do not make a [Mask].
	ErrMask = errors.New("numtheory: invalid mask")

	// ErrFactorization means that a stored [Factorization] is not that of its number.
	ErrFactorization = errors.New("numtheory: invalid factorization")
)
