package geometry

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func orientationByRat(a, b, c Point) int {
	diff := func(x, y float64) *big.Rat {
		return new(big.Rat).Sub(new(big.Rat).SetFloat64(x), new(big.Rat).SetFloat64(y))
	}
	return new(big.Rat).Mul(diff(b.X, a.X), diff(c.Y, a.Y)).Cmp(new(big.Rat).Mul(diff(b.Y, a.Y), diff(c.X, a.X)))
}

func TestOrientationIsExact(t *testing.T) {
	coordinate := rapid.OneOf(rapid.Float64Range(-9, 9), rapid.Float64(), rapid.SampledFrom([]float64{0, 5e-324, 0.1, math.MaxFloat64, -math.MaxFloat64}))
	proptest.Check(t, func(t *rapid.T) {
		v := rapid.SliceOfN(coordinate, 6, 6).Draw(t, "coordinates")
		a, b, r := Point{v[0], v[1]}, Point{v[2], v[3]}, newRand(t)
		thirds := []Point{{v[4], v[5]}, a, b}
		for range 5 { // off the line only by rounding
			k := r.Float64()
			thirds = append(thirds, a.times(k/2).plus(b.times((1-k)/2)).times(2))
		}
		for _, c := range thirds {
			if got, err := Orientation(a, b, c); err == nil {
				require.Equal(t, orientationByRat(a, b, c), got)
				reversed, _ := Orientation(c, b, a)
				require.Equal(t, -got, reversed)
			} else {
				require.True(t, math.IsInf(c.X, 0) || math.IsInf(c.Y, 0))
			}
		}
	})
}

// A strictly convex polygon of input points that has none outside it is the hull.
func TestConvexHullIsConvexAndHoldsAll(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		points := hardPoints([]int{6, 100}[r.IntN(2)], r)
		if r.IntN(4) == 0 { // which crowds the rest into one bucket of the sort
			points = append(points, Point{1e12, r.NormFloat64()})
		}
		if r.IntN(8) == 0 { // so wide that differences overflow
			points = append(points, Point{math.MaxFloat64, 0}, Point{-math.MaxFloat64, 1})
		}
		before := slices.Clone(points)
		hull := must(ConvexHull(points))
		require.True(t, slices.Equal(before, points))
		corners := Select(points, hull)
		require.Equal(t, slices.MinFunc(points, func(p, q Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) }), corners[0])
		require.Equal(t, must(BoundingBox(points)), must(BoundingBox(corners)))
		for k, a := range corners {
			b, c := corners[(k+1)%len(hull)], corners[(k+2)%len(hull)]
			require.True(t, slices.Index(points, a) == hull[k] && slices.Index(corners, a) == k)
			require.True(t, len(hull) < 3 || must(Orientation(a, b, c)) > 0)
			require.False(t, slices.ContainsFunc(points, func(p Point) bool { return must(Orientation(a, b, p)) < 0 }))
		}
	})
}

func TestOrientationOfLargeIntegers(t *testing.T) {
	// Both products round to 10¹⁸.
	a, b, c := Point{}, Point{1e9, 1e9 - 1}, Point{1e9 + 1, 1e9}
	require.Equal(t, 1, must(Orientation(a, b, c)))
	require.Equal(t, -1, must(Orientation(a, c, b)))
	require.Equal(t, 0, must(Orientation(a, b, b.times(3))))
}

func TestAreaAndCentroidMatchAFanOfTriangles(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		polygon, shift := gridPoints(0, 7).Draw(t, "polygon"), rapid.SampledFrom([]float64{0, 1e10}).Draw(t, "shift")
		var twice float64
		var moment Point
		for i := 2; i < len(polygon); i++ {
			a, b, c := polygon[0], polygon[i-1], polygon[i]
			twice += cross(a, b, c)
			moment = moment.plus(a.plus(b).plus(c).times(cross(a, b, c) / 3))
		}
		area, err := Area(shifted(polygon, shift))
		require.NoError(t, err)
		require.Equal(t, math.Abs(twice)/2, area)
		centroid, err := Centroid(shifted(polygon, shift))
		if twice == 0 {
			require.ErrorIs(t, err, ErrEmpty)
			return
		}
		require.NoError(t, err)
		require.Less(t, centroid.Distance(moment.times(1/twice).plus(Point{shift, shift})), 1e-9+shift*1e-15)
	})
}

func requireHolds(t require.TestingT, r Rect, points []Point) {
	corners := r.Corners()
	width, height := sides(slices.Concat(corners[:], points), r.Angle)
	require.InDelta(t, r.Width, width, 1e-6)
	require.InDelta(t, r.Height, height, 1e-6)
	require.True(t, 0 <= r.Angle && r.Angle <= math.Pi)
	require.False(t, slices.ContainsFunc(slices.Concat(corners[:], points), func(p Point) bool { return !r.Contains(p) }))
}

func TestMinAreaRectMatchesEveryPairsDirection(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		points, least := gridPoints(1, 10).Draw(t, "points"), math.Inf(1)
		for _, p := range points {
			for _, q := range points {
				width, height := sides(points, math.Atan2(p.Y-q.Y, p.X-q.X))
				least = min(least, width*height)
			}
		}
		r, err := MinAreaRect(points)
		require.NoError(t, err)
		require.InDelta(t, least, r.Width*r.Height, 1e-9)
		requireHolds(t, r, points)
	})
}

// Areas along the sides of a small hull are fractions that compare exactly.
func TestMinAreaRectLiesAlongTheFirstBestSide(t *testing.T) {
	check := func(t require.TestingT, points []Point) {
		hull := Select(points, must(ConvexHull(points)))
		var best Point
		over, under := 1.0, 0.0
		for i, from := range hull {
			side := hull[(i+1)%len(hull)].minus(from)
			var along, across []float64
			for _, p := range points {
				along = append(along, p.dot(side))
				across = append(across, p.dot(side.left()))
			}
			area := (slices.Max(along) - slices.Min(along)) * (slices.Max(across) - slices.Min(across))
			if area*under < over*side.dot(side) {
				best = side
				over, under = area, side.dot(side)
			}
		}
		require.InDelta(t, 0, direction(must(MinAreaRect(points)).Angle).left().dot(best), 1e-9, points)
	}
	check(t, []Point{{0, 3}, {3, 2}, {1, 1}})
	proptest.Check(t, func(t *rapid.T) { check(t, gridPoints(1, 6).Draw(t, "points")) })
}

func TestMinAreaRectHoldsPointsOfAnyScale(t *testing.T) {
	points := []Point{{2e-323, 0}, {-3, -1}, {1e-323, 1.5e-323}, {-2, 3}}
	requireHolds(t, must(MinAreaRect(points)), points)
	proptest.Check(t, func(t *rapid.T) {
		points := hardPoints(8, newRand(t))
		require.Len(t, indicesWhere(points, must(MinAreaRect(points)).Contains), len(points))
	})
}

func TestRectContains(t *testing.T) {
	r := Rect{Center: Point{10, 20}, Width: 10, Height: 5, Angle: math.Atan2(3, 4)}
	for p, want := range map[Point]bool{
		{10, 20}: true, {14, 23}: true, {8.5, 22}: true, {12.5, 25}: true,
		{14.001, 23}: false, {8.5, 22.001}: false, {15, 20}: false, {math.NaN(), 20}: false, {math.Inf(1), 20}: false,
	} {
		require.Equal(t, want, r.Contains(p), p)
	}
}

func TestFitRectMatchesEveryCriticalAngle(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		points, r := gridPoints(1, 8).Draw(t, "points"), newRand(t)
		width, height := sides(points, r.Float64()*math.Pi)
		width, height = math.Round(width*(0.9+r.Float64()/6)*2)/2, math.Round(height*(0.9+r.Float64()/6)*2)/2
		want := fitsAtSomeAngle(points, width, height)
		rect, ok, err := FitRect(points, width, height)
		require.NoError(t, err)
		require.Equal(t, want, ok, "%g × %g", width, height)
		if ok {
			require.Equal(t, []float64{width, height}, []float64{rect.Width, rect.Height})
			requireHolds(t, rect, points)
		}
	})
}

func TestHullsAreAsFarApartAsTheWidestStrip(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a, r := gridPoints(1, 9).Draw(t, "a"), newRand(t)
		for range 8 {
			b := make([]Point, 1+r.IntN(4))
			for i := range b {
				b[i] = a[0].plus(Point{float64(r.IntN(7) - 3), float64(r.IntN(7) - 3)})
			}
			some, hull := a[:1+r.IntN(len(a))], plane.ConvexOf(a)
			require.InDelta(t, hullGap(some, b), plane.ConvexOf(some).Separation(plane.ConvexOf(b)), 1e-9, "%v %v", some, b)
			gap := hullGap(a, b[:1])
			require.Equal(t, gap < 0, hull.Contains(plane.Point(b[0])))
			if gap > 0 {
				require.InDelta(t, gap, hull.Distance(plane.Point(b[0])), 1e-9)
			}
		}
	})
}

func TestSegmentsMeetMatchesCramersRule(t *testing.T) {
	for code := range 4 * 3 * 4 * 3 * 4 * 3 * 4 * 3 { // all ends on a grid of 4 × 3
		var ends [4]Point
		rest := code
		for i := range ends {
			ends[i] = Point{float64(rest % 4), float64(rest / 4 % 3)}
			rest /= 12
		}
		if want := segmentsShareAPoint(ends[0], ends[1], ends[2], ends[3]); want != must(SegmentsMeet(ends[0], ends[1], ends[2], ends[3])) {
			t.Fatalf("for %v the answer is %v", ends, want)
		}
	}
}

// Off the boundary, the sides circle an inside point an odd number of times.
func TestLocateMatchesTheWindingAngle(t *testing.T) {
	require.Equal(t, Inside, must(Locate([]Point{{0, 0}, {3, -1}, {4, 1}, {1, 2}}, Point{2, 0})))
	proptest.Check(t, func(t *rapid.T) {
		polygon := gridPoints(0, 8).Draw(t, "polygon")
		for _, p := range gridPoints(10, 10).Draw(t, "points") {
			want, angle := Outside, 0.0
			for i, a := range polygon {
				b := polygon[(i+1)%len(polygon)]
				angle += math.Atan2(cross(p, a, b), a.minus(p).dot(b.minus(p)))
				if onSegment(p, a, b) {
					want = OnBoundary
				}
			}
			if want == Outside && int(math.Round(angle/2/math.Pi))%2 != 0 {
				want = Inside
			}
			require.Equal(t, want, must(Locate(shifted(polygon, 1e15), p.plus(Point{1e15, 1e15}))))
		}
	})
}

func TestKnownTraps(t *testing.T) {
	for _, shift := range []float64{0, 1e9} {
		r, err := MinAreaRect(shifted([]Point{{1, 1}, {1, 5}, {3, 6}, {4, 2}, {5, 5}}, shift))
		require.NoError(t, err)
		require.InDelta(t, 20, r.Width*r.Height, 1e-12)
	}
	hull, err := ConvexHull([]Point{{0, 0}, {1, 1}, {2, 2}})
	require.NoError(t, err)
	require.Equal(t, []int{0, 2}, hull)
	area, err := Area(shifted([]Point{{0, 0}, {10, 0}, {10, 10}, {0, 10}}, 1e10))
	require.NoError(t, err)
	require.Equal(t, 100.0, area)
	for _, points := range [][]Point{
		{{0, 0}, {4.5, 0}, {2.25, 0.1}},                  // only on the diagonal
		{{0.1, 0.7}, {4.1, 0.7}, {4.1, 3.7}, {0.1, 3.7}}, // only but for rounding
	} {
		r, ok, err := FitRect(points, 4, 3)
		require.NoError(t, err)
		require.True(t, ok)
		requireHolds(t, r, points)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	one := []Point{{}}
	fitErr := func(points []Point, width float64) error { return lastOf(FitRect(points, width, 1)) }
	weighing := func(weights ...float64) error { return errOf(WeightedCenter(t.Context(), one, weights)) }
	measuring := func(points []Point) []error {
		return []error{
			errOf(Center(context.Background(), points)), errOf(Anticenter(context.Background(), points)), errOf(MinAreaRect(points)), fitErr(points, 1), errOf(Clusters(points)),
			errOf(KClusters(points, 1)), errOf(ClustersWithin(points, 1)), errOf(RectClusters(t.Context(), points, 1, 1, 1)),
			errOf(NewIndex(points)), errOf(Manhattan.MinSpanningTree(points)), errOf(Chebyshev.Center(t.Context(), points)), lastOf(MinCircle(points)),
			lastOf(ClosestPair(points)), lastOf(FarthestPair(points)), lastOf(ClosestPairBetween(points, one)), lastOf(FarthestPairBetween(one, points)),
		}
	}
	requireAll := func(want error, errs ...error) {
		for i, err := range errs {
			require.ErrorIs(t, err, want, i)
		}
	}
	for _, bad := range []Point{{math.NaN(), 0}, {0, math.Inf(-1)}} {
		points := []Point{{}, {1, 1}, bad}
		requireAll(ErrNotFinite, measuring(points)...)
		requireAll(ErrNotFinite, errOf(ConvexHull(points)), errOf(BoundingBox(points)), errOf(Area(points)), errOf(Centroid(points)), errOf(Orientation(bad, bad, bad)))
		requireAll(ErrNotFinite, errOf(Mean(points)), errOf(Median(points)), errOf(Locate(points, Point{})), errOf(Locate(one, bad)), errOf(SegmentsMeet(one[0], one[0], one[0], bad)))
	}
	requireAll(ErrRange, measuring([]Point{{}, {0, -1e200}})...)
	requireAll(ErrRange, measuring([]Point{{}, {1e-200, 0}})...)
	requireAll(ErrRange, fitErr(one, -1), fitErr(one, math.NaN()), errOf(ClustersWithin(one, math.NaN())), errOf(KClusters(one, 0)))
	requireAll(ErrLength, weighing(), weighing(1, 1))
	requireAll(ErrRange, weighing(-1), weighing(1e101))
	requireAll(ErrNotFinite, weighing(math.NaN()), weighing(math.Inf(1)))
	requireAll(ErrRange, errOf(Metric(3).Center(t.Context(), one)), errOf(Metric(3).NewIndex(one)), errOf(Metric(-1).MinSpanningTree(one)))
	requireAll(ErrEmpty, errOf(Mean(nil)), errOf(Median(nil)), lastOf(MinCircle(nil)), lastOf(ClosestPair(one)), lastOf(FarthestPair(nil)), lastOf(FarthestPairBetween(one, nil)))
	requireAll(ErrOverflow, errOf(Area([]Point{{}, {1e200, 0}, {0, 1e200}})))
	requireAll(ErrEmpty, errOf(Center(context.Background(), nil)), errOf(BoundingBox(nil)), errOf(MinAreaRect(nil)), fitErr(nil, 1), errOf(KClusters(nil, 1)))
	requireAll(ErrNoSplit, errOf(KClusters(one, 2)), errOf(KClusters([]Point{{}, {}}, 2)), errOf(RectClusters(t.Context(), []Point{{}, {}}, 2, 1, 1)))
	requireAll(nil, errOf(ConvexHull(nil)), errOf(MinSpanningTree(nil)), errOf(Clusters(nil)), errOf(Clusters(one)), errOf(ClustersWithin(nil, 0)), errOf(ClustersWithin(one, math.Inf(1))))
}
