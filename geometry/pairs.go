package geometry

import (
	"fmt"

	"github.com/olymp/olymp/geometry/internal/kdtree"
	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/geometry/internal/spanning"
)

// ClosestPair returns the indices i < j of the two points that are nearest each other.
// They may be copies of one point.
//
// Distances are compared exactly, even where float64 rounds their squares alike. Ties:
// the lowest i, and then the lowest j. An error wraps [ErrEmpty] if there are fewer than
// two points, [ErrNotFinite] or [ErrRange].
//
// It takes about O(n log n) time and O(n) space.
func ClosestPair(points []Point) (i, j int, err error) {
	if err := checkPair(points); err != nil {
		return 0, 0, err
	}
	i, j = kdtree.ClosestPair(points)
	return i, j, nil
}

// FarthestPair returns the indices i < j of the two points that are farthest apart.
// Their distance is the diameter of the points. Exactness, ties and errors are those of
// [ClosestPair]. It takes O(n log n) time and O(n) space.
func FarthestPair(points []Point) (i, j int, err error) {
	if err := checkPair(points); err != nil {
		return 0, 0, err
	}
	i, j = plane.FarthestPair(points, nil)
	return i, j, nil
}

// ClosestPairBetween returns the indices of the points a[i] and b[j] that are nearest
// each other. Exactness, ties and cost are those of [ClosestPair]. An error wraps
// [ErrEmpty] if either set is empty, [ErrNotFinite], or [ErrRange], also for more than
// 2²⁸ points in all.
func ClosestPairBetween(a, b []Point) (i, j int, err error) {
	if err := checkSets(a, b); err != nil {
		return 0, 0, err
	}
	// Trees are several times faster than a triangulation, but only that has a bound. They
	// get about as much time as it would take.
	const stepsPerPoint = 32
	i, j, ok := kdtree.ClosestPairBetween(a, b, stepsPerPoint*int64(len(a)+len(b)))
	if !ok {
		i, j = spanning.ClosestPairBetween(a, b)
	}
	return i, j, nil
}

// FarthestPairBetween returns the indices of the points a[i] and b[j] that are farthest
// apart. Exactness, ties and errors are those of [ClosestPairBetween]. It takes
// O(n log n) time and O(n) space.
func FarthestPairBetween(a, b []Point) (i, j int, err error) {
	if err := checkSets(a, b); err != nil {
		return 0, 0, err
	}
	i, j = plane.FarthestPair(a, b)
	return i, j, nil
}

func checkPair(points []Point) error {
	if len(points) == 1 {
		return fmt.Errorf("%w: one point makes no pair", ErrEmpty)
	}
	return measurable(points)
}

func checkSets(a, b []Point) error {
	if len(a)+len(b) > spanning.MaxPoints {
		return tooManyPoints(spanning.MaxPoints)
	}
	if err := measurable(a); err != nil {
		return fmt.Errorf("%w, in the first set", err)
	}
	if err := measurable(b); err != nil {
		return fmt.Errorf("%w, in the second set", err)
	}
	return nil
}

// MinSpanningTree returns the n-1 links of least total length that connect the points,
// shortest first. A link is two indices, the lower first.
//
// Lengths are compared exactly. Ties: of equal links any, but the same on every run.
// Empty input gives no links. An error wraps [ErrNotFinite], or [ErrRange], also for more
// than 2²⁸ points.
//
// It takes O(n log n) time and O(n) space.
func MinSpanningTree(points []Point) ([][2]int, error) { return Euclidean.MinSpanningTree(points) }

// MinSpanningTree is [MinSpanningTree] in the metric m.
func (m Metric) MinSpanningTree(points []Point) ([][2]int, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	if len(points) == 0 {
		return nil, nil
	}
	if err := spannable(points); err != nil {
		return nil, err
	}
	return spanning.Tree(unlimited(), plane.Metric(m), plane.Clone(points))
}
