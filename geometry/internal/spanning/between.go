package spanning

import (
	"context"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// ClosestPairBetween returns the winner of a [plane.Contest] for a point of a and a
// point of b, in O(n log n) time. Neither may be empty, and together they have at most
// [MaxPoints].
//
// No other point of either set can be on or in the circle that has a closest pair as its
// diameter, so each such pair is an edge of the Delaunay triangulation of both sets.
func ClosestPairBetween[P plane.XY](a, b []P) (i, j int) {
	points, contest := plane.Clone(slices.Concat(a, b)), plane.ClosestContest(true)
	offer := func(u, v int) {
		if i, j := min(u, v), max(u, v); i < len(a) && j >= len(a) {
			contest.Offer(i, j-len(a), points[i], points[j])
		}
	}
	s := sitesOf(points, offer)
	if contest.I >= 0 { // the sets share a point
		return contest.I, contest.J
	}
	s, edges := delaunayEdges(budget.Unlimited(context.Background()), s)
	for _, e := range edges {
		offer(int(s.index[e[0]]), int(s.index[e[1]]))
	}
	return contest.I, contest.J
}
