package flow

import (
	"errors"
	"fmt"

	"github.com/olymp/olymp/internal/brief"
)

// Errors that the functions of this package wrap.
var (
	// ErrLength means that a slice does not have one item for each edge or vertex, or
	// that the rows of a matrix differ in length.
	ErrLength = errors.New("flow: a slice has the wrong length")
	// ErrNegative means that a capacity, or the cost of an undirected edge, is below
	// zero.
	ErrNegative = errors.New("flow: a value is negative")
	// ErrOverflow means that an amount, or a sum of costs, is too large for an int64.
	ErrOverflow = errors.New("flow: a total overflows")
	// ErrBounds means that an edge has a lower bound above its capacity, or that an
	// undirected graph has lower bounds.
	ErrBounds = errors.New("flow: a lower bound is not valid")
	// ErrSameVertex means that the source is also the sink.
	ErrSameVertex = errors.New("flow: the source is the sink")
	// ErrInfeasible means that no flow or assignment meets the conditions. See
	// [SupplyError] and [AssignmentError].
	ErrInfeasible = errors.New("flow: there is no solution")
)

// A SupplyError proves that no flow meets the supplies and bounds. It wraps
// [ErrInfeasible].
//
// It may gain fields, so name them in a literal.
type SupplyError struct {
	// Vertices, in ascending order, is the smallest of the sets that fall furthest
	// short. If the supplies do not add up to 0, it is all the vertices.
	Vertices []int
	// Shortfall is what those vertices still lack when the edges into them carry all
	// they can, and the edges out of them as little as they may. It is negative only if
	// there is more supply than demand in all.
	Shortfall int64
	// Cut is those edges, ascending: the ones with just one end among Vertices.
	Cut []int
}

func (e *SupplyError) Error() string {
	if e.Shortfall < 0 {
		return fmt.Sprintf("%v: supply exceeds demand by %d", ErrInfeasible, -e.Shortfall)
	}
	return fmt.Sprintf("%v: vertices %s need %d more than can reach them", ErrInfeasible, brief.List(e.Vertices), e.Shortfall)
}

// Unwrap returns [ErrInfeasible].
func (e *SupplyError) Unwrap() error { return ErrInfeasible }

// An AssignmentError proves that banned cells leave no complete assignment. It wraps
// [ErrInfeasible].
//
// It may gain fields, so name them in a literal.
type AssignmentError struct {
	// Rows and Columns are ascending, and one is longer than the other. Each on the
	// longer list needs a partner, but may have only those on the shorter.
	Rows, Columns []int
}

func (e *AssignmentError) Error() string {
	if len(e.Rows) < len(e.Columns) {
		return fmt.Sprintf("%v: columns %s may take only rows %s", ErrInfeasible, brief.List(e.Columns), brief.List(e.Rows))
	}
	return fmt.Sprintf("%v: rows %s may take only columns %s", ErrInfeasible, brief.List(e.Rows), brief.List(e.Columns))
}

// Unwrap returns [ErrInfeasible].
func (e *AssignmentError) Unwrap() error { return ErrInfeasible }

func checkLength(values []int64, name string, want int, of string) error {
	if len(values) != want {
		return fmt.Errorf("%w: %d %s for %d %s", ErrLength, len(values), name, want, of)
	}
	return nil
}

func checkNotNegative(values []int64, name string) error {
	for i, value := range values {
		if value < 0 {
			return fmt.Errorf("%w: the %s of edge %d is %d", ErrNegative, name, i, value)
		}
	}
	return nil
}
