package geometry

import (
	"cmp"
	"context"

	"github.com/olymp/olymp/geometry/internal/kmeans"
	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// KMeans divides the points into k clusters so that each point is, rounding aside, no
// nearer to the mean of another cluster than to that of its own. It suits round blobs of
// like size, also where they overlap. No cluster is empty, and there is no noise.
//
// Many splits have that property. It returns the one with the least sum of squared
// distances to the means among a few that it reaches from random starts, which need not be
// the least of all. The same seed gives the same result.
//
// An error wraps [ErrNoSplit] if there are fewer than k distinct points, [ErrEmpty],
// [ErrNotFinite] or [ErrRange], also for k < 1, or is that of ctx.
//
// A start takes O(nk log k) time and each round up to O(nk), in O(n) space. Clear blobs take
// a few rounds, and an even cloud hundreds.
func KMeans(ctx context.Context, points []Point, k int, seed uint64) (Clustering, error) {
	if err := cmp.Or(ctx.Err(), checkCount(points, k)); err != nil {
		return Clustering{}, err
	}
	if err := measurable(points); err != nil {
		return Clustering{}, err
	}
	labels, ok, err := kmeans.Split(budget.Unlimited(ctx), plane.Clone(points), k, seed)
	if err != nil {
		return Clustering{}, err
	}
	if !ok {
		return Clustering{}, tooFewPoints(k)
	}
	return clusteringOf(labels), nil
}
