package geometry

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/olymp/olymp/internal/countdown"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// flood joins the points at most distance apart by trying every pair.
func flood(points []Point, distance float64) (groups [][]int) {
	seen := make([]bool, len(points))
	for first := range points {
		if seen[first] {
			continue
		}
		group := []int{first}
		seen[first] = true
		for k := 0; k < len(group); k++ {
			for j, q := range points {
				if !seen[j] && q.Distance(points[group[k]]) <= distance {
					group = append(group, j)
					seen[j] = true
				}
			}
		}
		slices.Sort(group)
		groups = append(groups, group)
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	return groups
}

func anyPoints(t *rapid.T, r *rand.Rand) []Point {
	if r.IntN(3) == 0 {
		return gridPoints(1, 150).Draw(t, "points")
	}
	return makePoints(shapeNames[r.IntN(len(shapeNames))], 1+r.IntN(150), r)
}

// nearDistance returns the distance from some point to one of its nearest, so that a pair is
// at exactly that distance.
func nearDistance(points []Point, r *rand.Rand) float64 {
	from := points[r.IntN(len(points))]
	var distances []float64
	for _, p := range points {
		distances = append(distances, p.Distance(from))
	}
	slices.Sort(distances)
	return distances[r.IntN(min(len(points), 8))]
}

func TestClustersWithinMatchFlooding(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		points := anyPoints(t, r)
		distance := nearDistance(points, r)
		got, err := ClustersWithin(points, distance)
		require.NoError(t, err)
		require.Equal(t, Clustering{Clusters: flood(points, distance)}, got)
	})
}

// labelsOf returns the cluster of each point, or -1 for noise. It checks that c is a partition
// in the promised order.
func labelsOf(t require.TestingT, c Clustering, n int) []int {
	all := slices.Sorted(slices.Values(append(slices.Concat(c.Clusters...), c.Noise...)))
	require.Len(t, all, n)
	require.Len(t, slices.Compact(all), n)
	require.True(t, slices.IsSortedFunc(c.Clusters, largerFirst))
	require.True(t, slices.IsSorted(c.Noise))
	labels := slices.Repeat([]int{-1}, n)
	for label, cluster := range c.Clusters {
		require.True(t, slices.IsSorted(cluster))
		for _, i := range cluster {
			labels[i] = label
		}
	}
	return labels
}

func TestDBSCANMatchesItsDefinition(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		points := anyPoints(t, r)
		radius, minPoints := nearDistance(points, r), 1+r.IntN(8)
		var cores []int
		for i, p := range points {
			near := slices.DeleteFunc(slices.Clone(points), func(q Point) bool { return p.Distance(q) > radius })
			if len(near) >= minPoints {
				cores = append(cores, i)
			}
		}
		groups := flood(Select(points, cores), radius)

		want := Clustering{Clusters: make([][]int, len(groups))}
		for i, p := range points {
			squared := func(core int) float64 { return p.minus(points[core]).dot(p.minus(points[core])) }
			nearest := -1 // in cores
			for j, core := range cores {
				if p.Distance(points[core]) <= radius && (nearest < 0 || squared(core) < squared(cores[nearest])) {
					nearest = j
				}
			}
			if g := slices.IndexFunc(groups, func(group []int) bool { return slices.Contains(group, nearest) }); g >= 0 {
				want.Clusters[g] = append(want.Clusters[g], i)
			} else {
				want.Noise = append(want.Noise, i)
			}
		}
		slices.SortFunc(want.Clusters, largerFirst)

		got, err := DBSCAN(points, radius, minPoints)
		require.NoError(t, err)
		require.Equal(t, labelsOf(t, want, len(points)), labelsOf(t, got, len(points)))
	})
}

func TestKMeansLeavesEachPointWithTheNearestMean(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		points, k, seed := anyPoints(t, r), 1+r.IntN(12), r.Uint64()
		got, err := KMeans(context.Background(), points, k, seed)
		if len(flood(points, 0)) < k {
			require.ErrorIs(t, err, ErrNoSplit)
			return
		}
		require.NoError(t, err)
		require.Len(t, got.Clusters, k)
		require.Empty(t, got.Noise)

		means := make([]Point, k)
		for label, cluster := range got.Clusters {
			for _, i := range cluster {
				means[label] = means[label].plus(points[i].times(1 / float64(len(cluster))))
			}
		}
		for i, label := range labelsOf(t, got, len(points)) {
			own := points[i].Distance(means[label])
			rounding := 1e-12 * (own + points[i].Distance(Point{}))
			require.False(t, slices.ContainsFunc(means, func(mean Point) bool { return points[i].Distance(mean) < own-rounding }))
		}
		again, err := KMeans(context.Background(), points, k, seed)
		require.NoError(t, err)
		require.Equal(t, got, again)
	})
}

func TestKMeansGivesEachBlobAMean(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var parts [][]Point
	for i := range 25 {
		parts = append(parts, patch(r, Point{float64(i % 5), float64(i / 5)}.times(14), 5, 1))
	}
	points, want := plant(append(parts, nil)...)
	for seed := range uint64(20) {
		got, err := KMeans(t.Context(), points, len(parts), seed)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestKMeansSeesItsContextThroughout(t *testing.T) {
	points := makePoints("disk", 3000, rand.New(rand.NewPCG(1, 2)))
	for _, polls := range []int{0, 3, 30, 200} {
		ctx := countdown.After(polls)
		require.ErrorIs(t, errOf(KMeans(ctx, points, 7, 1)), context.Canceled)
		require.Equal(t, polls+1, ctx.Polls())
	}
}

func TestMarginsMatchAllPairs(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		points := makePoints("blob", 1+r.IntN(60), r)
		// These clusters are whole branches of the spanning tree. The last become noise.
		groups := flood(points, nearDistance(points, r))
		kept := 1 + r.IntN(len(groups))
		c := Clustering{Clusters: groups[:kept], Noise: slices.Sorted(slices.Values(slices.Concat(groups[kept:]...)))}
		labels := labelsOf(t, c, len(points))
		margins, err := c.Margins(points)
		require.NoError(t, err)
		require.Len(t, margins, kept)
		for label, got := range margins {
			want := Margin{Step: got.Step, Gap: math.Inf(1)}
			own := Select(points, c.Clusters[label])
			for _, p := range own {
				for j, q := range points {
					if labels[j] != label && p.Distance(q) < want.Gap {
						want.Gap, want.ToNoise = p.Distance(q), labels[j] < 0
					}
				}
			}
			require.Equal(t, want, got)
			require.Len(t, flood(own, got.Step), 1)
			require.True(t, len(own) == 1 || len(flood(own, math.Nextafter(got.Step, 0))) > 1)
		}
	})
}

func TestClusteringsRefuseBadArguments(t *testing.T) {
	points, bad := []Point{{0, 0}, {1, 0}, {1, 0}}, []Point{{math.NaN(), 0}}
	ctx := t.Context()
	for want, errs := range map[error][]error{
		ErrRange: {
			errOf(Clusterer{K: -1}.Split(points)), errOf(Clusterer{MinSize: -1}.Split(nil)),
			errOf(Clusterer{NoiseBeyond: math.NaN()}.Assess(t.Context(), points)), errOf(Clusterer{NoiseBeyond: -1}.AssessRects(ctx, points, 1, 1)),
			errOf(KClusters(points, 0)), errOf(KMeans(ctx, points, 0, 1)), errOf(DBSCAN(points, -1, 1)), errOf(DBSCAN(points, 1, 0)),
		},
		ErrNotFinite: {
			errOf(Clusters(bad)), errOf(KMeans(ctx, bad, 1, 1)), errOf(DBSCAN(bad, 1, 1)),
			errOf(Clustering{Clusters: [][]int{{0}}}.Margins(bad)),
		},
		ErrEmpty: {errOf(KClusters(nil, 1)), errOf(KMeans(ctx, nil, 1, 1)), errOf(Clusterer{}.AssessRects(ctx, nil, 1, 1))},
		ErrNoSplit: {
			errOf(KClusters(points, 3)), errOf(Clusterer{K: 2, MinSize: 2}.Split(points)),
			errOf(Clusterer{NoiseBeyond: math.Inf(1), MinSize: 4}.Split(points)),
		},
		ErrGaveUp: {errOf(Clusterer{K: 1, NoiseBeyond: 0.5, MinSize: 3}.Split(points))},
		nil:       {errOf(Clusters(nil)), errOf(Clusterer{}.Assess(t.Context(), nil)), errOf(DBSCAN(nil, 1, 1)), errOf(Clustering{}.Margins(nil))},
	} {
		for i, err := range errs {
			require.ErrorIs(t, err, want, "call %d", i)
		}
	}
}
