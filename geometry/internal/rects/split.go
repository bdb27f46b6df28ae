package rects

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// The ways in which [Frame.Split] fails, besides the end of its context.
var (
	ErrTooFew  = errors.New("there are fewer distinct points than clusters")
	ErrNoSplit = errors.New("every split is ruled out")
	ErrGaveUp  = errors.New("no split was found, and none was ruled out")
)

// These bound the work of a split. A step takes some tens of nanoseconds.
const (
	searchSteps   = 60_000_000
	stepsPerPoint = 100 // on top, for the passes that every point needs
)

// newBudget returns the budget for a split of n points.
func newBudget(ctx context.Context, n int) *budget.Budget {
	return budget.New(ctx, searchSteps+stepsPerPoint*int64(n), ErrGaveUp)
}

// none stands for an index that there is not.
const none = -1

// A Cluster is some points, by ascending index, and a rectangle that holds them.
type Cluster struct {
	Members []int
	Rect    Rect
}

// Split divides the points into k clusters, in frames that do not overlap. They are
// in order of falling size, and then of their first member.
//
// It tries the clusters that the widest gaps separate, and then searches all splits.
func (f Frame) Split(ctx context.Context, points []plane.Point, k int) ([]Cluster, error) {
	b := newBudget(ctx, len(points))
	sets, err := splitAtWidestGaps(b, points, k, min(f.Width, f.Height)/8)
	if err != nil {
		return nil, err
	}
	groups := sets.Groups()
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	clusters := f.enclose(b, points, groups)
	if clusters == nil {
		clusters, err = f.search(ctx, b, points, k)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if err := f.verify(budget.Unlimited(ctx), points, clusters); err != nil {
		return nil, err
	}
	return clusters, nil
}

// enclose returns the groups with rectangles around them, or nil if it finds none.
func (f Frame) enclose(b *budget.Budget, points []plane.Point, groups [][]int) []Cluster {
	shapes := f.shapesOf(b, points, groups)
	if shapes == nil || f.leastGap(b, shapes) < 0 {
		return nil
	}
	rects, _ := f.place(b, shapes, thoroughTries, b.Left()/4*3)
	var clusters []Cluster
	for i, r := range rects {
		clusters = append(clusters, Cluster{groups[i], r})
	}
	return clusters
}

// shapesOf returns the shape of each group, or nil if one is empty or does not fit, or
// the budget runs out.
func (f Frame) shapesOf(b *budget.Budget, points []plane.Point, groups [][]int) []shape {
	shapes := make([]shape, len(groups))
	for i, group := range groups {
		if len(group) == 0 || b.Spend(8*len(group)) != nil {
			return nil
		}
		shapes[i] = f.shapeOf(plane.ConvexOf(plane.Select(points, group)))
		if !shapes[i].fits() {
			return nil
		}
	}
	return shapes
}

// leastGap returns the distance between the two nearest hulls that are neighbors. It is
// negative if two share a point, or the budget runs out.
func (f Frame) leastGap(b *budget.Budget, shapes []shape) float64 {
	neighbors, err := f.neighbors(b, anchorsOf(shapes))
	if err != nil {
		return -1
	}
	least := math.Inf(1)
	for i, near := range neighbors {
		for _, j := range near {
			if j > i {
				continue
			}
			if b.Spend(separationSteps(shapes[i], shapes[j])) != nil {
				return -1
			}
			least = min(least, shapes[i].hull.Separation(shapes[j].hull))
		}
	}
	return least
}

func separationSteps(a, b shape) int { return 4 + 3*(len(a.hull)+len(b.hull)) }

// verify checks a result against the points alone. The error is [ErrGaveUp] if the
// result is wrong, or that of the budget.
func (f Frame) verify(b *budget.Budget, points []plane.Point, clusters []Cluster) error {
	poses, centers := make([]pose, len(clusters)), make([]plane.Point, len(clusters))
	count := 0
	for i, c := range clusters {
		if err := b.Poll(len(c.Members)); err != nil {
			return err
		}
		centers[i] = c.Rect.Center
		poses[i] = pose{center: c.Rect.Center, axis: plane.Direction(c.Rect.Angle)}
		for _, member := range c.Members {
			if !c.Rect.holds(poses[i].axis, points[member], 2*f.Tolerance.At(c.Rect.Center)) {
				return ErrGaveUp
			}
		}
		count += len(c.Members)
	}
	neighbors, err := f.neighbors(b, centers)
	if err != nil {
		return err
	}
	for i, near := range neighbors {
		if f.overlap(poses[i], poses, near) > 0 {
			return ErrGaveUp
		}
	}
	if count != len(points) {
		return ErrGaveUp
	}
	return nil
}
