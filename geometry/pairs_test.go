package geometry

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/olymp/olymp/geometry/internal/shapetest"
	"github.com/olymp/olymp/geometry/internal/spanning"
	"github.com/olymp/olymp/internal/disjoint"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// hardPoints returns points of any shape, or integers near 10⁹ whose squared distances
// float64 rounds alike, or a mix of ordinary and subnormal coordinates, or small integers
// with zeros of both signs. Some sets are so large that fourth powers overflow.
func hardPoints(most int, r *rand.Rand) []Point {
	points := shapetest.Any[Point](most, r)
	kind := r.IntN(5)
	for i := range points {
		small := Point{float64(r.IntN(3)), float64(r.IntN(9))}
		switch {
		case kind == 0:
			points[i] = Point{float64(r.IntN(3) - 1), float64(r.IntN(2))}.times(999_999_990).plus(small)
		case kind == 1 && i == 0:
			points[i] = Point{-3, 1}
		case kind == 1:
			points[i] = small.times([]float64{1, 5e-324, 1e-170}[r.IntN(3)])
		case kind == 2:
			points[i] = small.times(float64(2*r.IntN(2) - 1))
		}
	}
	if r.IntN(5) == 0 {
		return magnified(points, 0x1p290)
	}
	return points
}

// compareExactly compares two distances. It leaves to big numbers only those that are close.
func compareExactly(m Metric, a, b, c, d Point) int {
	if x, y := m.Distance(a, b), m.Distance(c, d); math.Abs(x-y) > 1e-12*x+1e-300 {
		return cmp.Compare(x, y)
	}
	if a == c && b == d || a == b && c == d {
		return 0
	}
	return exactKey(m, a, b).Cmp(exactKey(m, c, d))
}

// everyPair returns the first pair whose distance, times sign, is least.
func everyPair(a, b []Point, oneSet bool, sign int) [2]int {
	best := [2]int{-1, -1}
	for i, p := range a {
		for j, q := range b {
			if oneSet && j <= i {
				continue
			}
			if best[0] < 0 || sign*compareExactly(Euclidean, p, q, a[best[0]], b[best[1]]) < 0 {
				best = [2]int{i, j}
			}
		}
	}
	return best
}

func pairOf(i, j int, err error) [2]int { return must([2]int{i, j}, err) }

func TestPairsMatchEveryPair(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		most := []int{6, 20, 120}[r.IntN(3)]
		points := hardPoints(most, r)
		if len(points) < 2 {
			return
		}
		require.Equal(t, everyPair(points, points, true, 1), pairOf(ClosestPair(points)))
		require.Equal(t, everyPair(points, points, true, -1), pairOf(FarthestPair(points)))

		a, b := points, hardPoints(most, r)
		if cut := 1 + r.IntN(len(points)-1); r.IntN(2) == 0 {
			a, b = points[:cut], points[cut:]
		}
		if measurable(a) != nil || measurable(b) != nil {
			return // only the tiny points are left
		}
		want := everyPair(a, b, false, 1)
		require.Equal(t, want, pairOf(ClosestPairBetween(a, b)))
		i, j := spanning.ClosestPairBetween(a, b) // which few points seldom reach
		require.Equal(t, want, [2]int{i, j})
		require.Equal(t, everyPair(a, b, false, -1), pairOf(FarthestPairBetween(a, b)))
	})
}

// Every box on one rail seems as near as any other to the other rail.
func TestClosestPairBetweenRails(t *testing.T) {
	var a, b []Point
	for i := range 2000 {
		along := float64(i)
		a = append(a, Point{2 * along, 2 * along})
		b = append(b, Point{5e8 + 2*along + 1001, -5e8 + 2*along + 1001})
	}
	require.Equal(t, [2]int{500, 0}, pairOf(ClosestPairBetween(a, b)))
}

func TestPairsThatFloat64CannotTellApart(t *testing.T) {
	// The squares are 10¹⁸+1 and 10¹⁸.
	require.Equal(t, [2]int{1, 2}, pairOf(ClosestPair([]Point{{-1e9, 1}, {0, 0}, {1e9, 0}})))
	require.Equal(t, [2]int{0, 2}, pairOf(FarthestPair([]Point{{0, 0}, {1e9, 0}, {1e9, 1}})))
	require.Equal(t, [][2]int{{1, 2}, {0, 2}}, must(MinSpanningTree([]Point{{0, 0}, {1e9, 1}, {1e9, 0}})))
}

// primLinks returns a minimum spanning tree, shortest link first.
func primLinks(compare func(a, b [2]int) int, n int) (tree [][2]int) {
	var open [][2]int // for each point outside the tree, its shortest link into it
	for i := 1; i < n; i++ {
		open = append(open, [2]int{0, i})
	}
	for len(open) > 0 {
		next := slices.MinFunc(open, compare)
		tree = append(tree, next)
		open = slices.DeleteFunc(open, func(link [2]int) bool { return link == next })
		for k, link := range open {
			if other := [2]int{next[1], link[1]}; compare(other, link) < 0 {
				open[k] = other
			}
		}
	}
	slices.SortFunc(tree, compare)
	return tree
}

func TestMinSpanningTreeMatchesPrim(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := newRand(t)
		m, points := Metric(r.IntN(3)), hardPoints([]int{8, 60}[r.IntN(2)], r)
		compare := func(a, b [2]int) int {
			return compareExactly(m, points[a[0]], points[a[1]], points[b[0]], points[b[1]])
		}
		got, want := must(m.MinSpanningTree(points)), primLinks(compare, len(points))
		require.Zero(t, slices.CompareFunc(want, got, compare), "%v: %v, not %v, for %v", m, got, want, points)
		sets := disjoint.New(len(points))
		for _, link := range got {
			require.True(t, link[0] < link[1] && sets.Union(link[0], link[1]))
		}
	})
}

// On a checkerboard, a neighbor along an axis ties with one on a diagonal. Octants that
// are closed at both ends can then miss every diagonal, and the tree falls in two.
func TestMinSpanningTreeOfGrids(t *testing.T) {
	var board []Point
	for i := range 1600 {
		if x, y := i%40, i/40; (x+y)%2 == 0 {
			board = append(board, Point{float64(x), float64(y)})
		}
	}
	for m, length := range map[Metric]float64{Euclidean: math.Sqrt2, Manhattan: 2, Chebyshev: 1} {
		links := must(m.MinSpanningTree(board))
		require.Len(t, links, len(board)-1)
		longest := links[len(links)-1]
		require.Equal(t, length, m.Distance(board[longest[0]], board[longest[1]]))
	}
}
