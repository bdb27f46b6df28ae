package rects

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/geometry/internal/shapetest"
	"github.com/olymp/olymp/internal/budget"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// joinNearest labels the points with k sets, by joining the nearest two again and again.
func joinNearest(points []plane.Point, k int) []int {
	labels := make([]int, len(points))
	for i := range labels {
		labels[i] = i
	}
	for range len(points) - k {
		least, from, to := math.Inf(1), 0, 0
		for i, p := range points {
			for j, q := range points {
				if length := math.Hypot(p.X-q.X, p.Y-q.Y); labels[i] != labels[j] && length < least {
					least, from, to = length, labels[i], labels[j]
				}
			}
		}
		for i := range labels {
			if labels[i] == from {
				labels[i] = to
			}
		}
	}
	return labels
}

func TestWidestGapsMatchJoiningTheNearest(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		points := shapetest.Make[plane.Point]("blob", 1+r.IntN(30), r)
		k := 1 + r.IntN(len(points))
		b := budget.Unlimited(context.Background())
		sets, err := splitAtWidestGaps(b, points, k, 2*r.Float64())
		require.NoError(t, err)
		labels := joinNearest(points, k)
		require.Len(t, sets.Groups(), k)
		for _, group := range sets.Groups() {
			for _, i := range group {
				require.Equal(t, labels[group[0]], labels[i])
			}
		}

		_, err = splitAtWidestGaps(b, append(points, points[0]), len(points)+1, 1)
		require.ErrorIs(t, err, ErrTooFew)
	})
}
