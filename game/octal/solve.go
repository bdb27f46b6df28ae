package octal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/olymp/olymp/internal/budget"
)

const (
	defaultPositions = 20_000_000
	mostPositions    = 1_000_000_000 // so a heap fits in an int32
	defaultMoves     = 2_000_000_000
)

// Solve finds the period of the game's Grundy values, and proves that it never ends.
// An error wraps [ErrBudget] or [ErrSyntax], or is that of ctx.
//
// A proof takes n values, where n is the start of the period plus its length, doubled
// if a move can split a heap, plus the most stones that a move takes. With k ways to
// take stones, that is O(kn) time without splits. With them it is O(kn²) at worst, and
// near O(kn) in the many games where most values are of one kind. Memory is O(n).
func (r Rules) Solve(ctx context.Context) (*Solution, error) {
	rules, err := r.parse()
	if err != nil {
		return nil, err
	}
	limit := min(cmp.Or(r.MaxPositions, defaultPositions), mostPositions)
	moves := budget.New(ctx, cmp.Or(r.MaxMoves, defaultMoves), ErrBudget)
	s := newSequence(rules)
	// Each round adds half as many values again, so the proofs take linear time in all.
	for {
		count := min(limit, len(s.values)+len(s.values)/2+8)
		err := s.extendTo(count, moves)
		outOfMoves := errors.Is(err, ErrBudget) // the values so far may still be enough
		if err != nil && !outOfMoves {
			return nil, err
		}
		start, length, err := provePeriod(rules, s.values, budget.Unlimited(ctx))
		switch {
		case err != nil:
			return nil, err
		case length > 0:
			return &Solution{rules: rules, start: start, values: slices.Clone(s.values[:start+length])}, nil
		case outOfMoves:
			return nil, fmt.Errorf("%w by the heaps up to %d, where MaxMoves ran out", ErrBudget, len(s.values)-1)
		case count == limit:
			return nil, fmt.Errorf("%w by the heaps up to %d, where MaxPositions ran out", ErrBudget, len(s.values)-1)
		}
		if splits(rules) {
			s.chooseMask()
		}
	}
}
