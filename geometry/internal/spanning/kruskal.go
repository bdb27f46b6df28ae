// Package spanning finds an exact minimum spanning tree of points in O(n log n) time.
//
// In each metric a known graph of O(n) edges holds such a tree: the Delaunay
// triangulation, or the nearest neighbors by octant. Kruskal's method then picks it.
package spanning

import (
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
	"github.com/olymp/olymp/internal/disjoint"
	"github.com/olymp/olymp/internal/radix"
)

// MaxPoints lets the directed edges of a triangulation be numbered in an int32.
const MaxPoints = 1 << 28

// An edge joins two sites.
type edge [2]int32

// sites are distinct points, each with the index of its first copy in the input.
type sites struct {
	points []plane.Point
	index  []int32
}

// sitesOf returns the sites in the order of [plane.AxisX], and calls onCopy for each point
// that it leaves out.
func sitesOf(points []plane.Point, onCopy func(first, other int)) sites {
	s := sites{make([]plane.Point, 0, len(points)), make([]int32, 0, len(points))}
	for _, i := range plane.AxisX.Order(points) {
		if last := len(s.points) - 1; last >= 0 && s.points[last] == points[i] {
			onCopy(int(s.index[last]), i)
			continue
		}
		s.points = append(s.points, points[i])
		s.index = append(s.index, int32(i))
	}
	return s
}

// Tree returns the links of a minimum spanning tree of at most [MaxPoints] points,
// shortest first, and each with its lower index first. The error is that of the budget,
// which it polls in the Euclidean metric.
func Tree(b *budget.Budget, m plane.Metric, points []plane.Point) ([][2]int, error) {
	links := make([][2]int, 0, len(points)-1)
	s := sitesOf(points, func(first, other int) { links = append(links, [2]int{first, other}) })
	if len(s.points) == 1 {
		return links, nil
	}

	var edges []edge
	if m == plane.Euclidean {
		s, edges = delaunayEdges(b, s)
	} else {
		edges = octantEdges(m, s.points)
	}
	sets := disjoint.New(len(s.points))
	for _, k := range byLength(m, s.points, edges) {
		if b.Poll(1) != nil {
			break
		}
		e := edges[k]
		if sets.Union(int(e[0]), int(e[1])) {
			i, j := int(s.index[e[0]]), int(s.index[e[1]])
			links = append(links, [2]int{min(i, j), max(i, j)})
		}
	}
	return links, b.Err()
}

// byLength returns the indices of the edges in the exact order of their lengths.
func byLength(m plane.Metric, points []plane.Point, edges []edge) []int {
	// Keys of integer points have no rounding while they are below 2⁵³, and as integers
	// they have fewer digits to sort by.
	keys, integral := make([]uint64, len(edges)), plane.Integral(points)
	for k, e := range edges {
		p, q := points[e[0]], points[e[1]]
		key := m.Key(p.X-q.X, p.Y-q.Y)
		keys[k] = math.Float64bits(key)
		integral = integral && key < 1<<53
	}
	if integral {
		for k, key := range keys {
			keys[k] = uint64(int64(math.Float64frombits(key)))
		}
		return radix.Order(keys)
	}

	// Otherwise each run of keys that are within rounding of the next is sorted again.
	order, start := radix.Order(keys), 0
	for end := 1; end <= len(keys); end++ {
		if end < len(keys) && math.Float64frombits(keys[end]) <= plane.Slack(math.Float64frombits(keys[end-1])) {
			continue
		}
		slices.SortFunc(order[start:end], func(a, b int) int {
			return m.Compare(points[edges[a][0]], points[edges[a][1]], points[edges[b][0]], points[edges[b][1]])
		})
		start = end
	}
	return order
}
