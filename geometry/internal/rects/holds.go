package rects

import (
	"context"

	"github.com/olymp/olymp/geometry/internal/plane"
)

// Holds reports whether it finds frames that do not overlap for the given groups of points.
// The error is that of ctx.
func (f Frame) Holds(ctx context.Context, points []plane.Point, groups [][]int) (bool, error) {
	b := newBudget(ctx, len(points))
	return f.enclose(b, points, groups) != nil, ctx.Err()
}
