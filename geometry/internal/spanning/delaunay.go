package spanning

import (
	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// A triangulator builds a Delaunay triangulation by divide and conquer, as in Guibas
// and Stolfi, Primitives for the manipulation of general subdivisions and the
// computation of Voronoi diagrams (1985). It halves the points, triangulates each half,
// and zips the two together from their lower common tangent upward, removing the edges
// whose circles the other half invades. A zip is linear, so all takes O(n log n) time.
//
// It cuts across the longer side of the points, and not always across x. That keeps
// the halves fat, so that few edges are made only to be removed.
type triangulator struct {
	mesh // its points are numbered as they are reached, which keeps neighbors close in memory

	budget  *budget.Budget
	input   sites
	index   []int32 // in the caller's input, of each point of the mesh
	scratch []ranked
}

// A ranked is a site's places in the orders of [plane.AxisX] and [plane.AxisY]. The
// first is also its number.
type ranked [2]int32

// delaunayEdges returns edges that hold every Euclidean minimum spanning tree, and the
// sites as they number them. There must be two or more, in the order of [plane.AxisX].
// If the budget, which it polls, has an error, there are no edges.
func delaunayEdges(b *budget.Budget, input sites) (sites, []edge) {
	n := len(input.points)
	t := triangulator{
		mesh:    mesh{points: make([]plane.Point, 0, n), arcs: make([]arc, 0, 6*n)},
		budget:  b,
		input:   input,
		index:   make([]int32, 0, n),
		scratch: make([]ranked, n),
	}
	sorted := [2][]ranked{make([]ranked, n), make([]ranked, n)}
	for y, x := range plane.AxisY.Order(input.points) {
		r := ranked{int32(x), int32(y)}
		sorted[0][x], sorted[1][y] = r, r
	}
	t.triangulate(sorted)
	if b.Err() != nil {
		return input, nil
	}

	// No minimum tree has the strictly longest side of a triangle, and most edges are that.
	edges := make([]edge, 0, 3*n/2)
	for a := int32(0); int(a) < len(t.arcs); a += 2 {
		if t.from(a) == removed {
			continue
		}
		p, q := t.points[t.from(a)], t.points[t.to(a)]
		left, right := t.points[t.to(t.arcs[a].next)], t.points[t.to(t.arcs[a].prev)]
		detour := min(max(p.Squared(left), q.Squared(left)), max(p.Squared(right), q.Squared(right)))
		if p.Squared(q) <= plane.Slack(detour) {
			edges = append(edges, edge{t.from(a), t.to(a)})
		}
	}
	return sites{t.points, t.index}, edges
}

// triangulate adds two or more sites, given in both orders, and returns an arc of their
// hull that has the outside on its right, unless the budget has an error.
func (t *triangulator) triangulate(sorted [2][]ranked) int32 {
	n := len(sorted[0])
	if n <= 3 {
		return t.triangulateFew(sorted[0])
	}
	if t.budget.Poll(n) != nil {
		return removed
	}
	site := func(axis, k int) plane.Point { return t.input.points[sorted[axis][k][0]] }
	axis := 0
	if site(1, n-1).Y-site(1, 0).Y > site(0, n-1).X-site(0, 0).X {
		axis = 1
	}
	half := n / 2
	lastLow, firstHigh := site(axis, half-1), site(axis, half)
	t.partition(sorted[1-axis], axis, sorted[axis][half][axis])
	low := t.triangulate([2][]ranked{sorted[0][:half], sorted[1][:half]})
	high := t.triangulate([2][]ranked{sorted[0][half:], sorted[1][half:]})
	if t.budget.Err() != nil {
		return removed
	}

	// The zip starts from the two points that face each other across the cut.
	for t.points[t.to(low)] != lastLow {
		low = t.alongRight(low)
	}
	for t.points[t.from(high)] != firstHigh {
		high = t.alongRight(high)
	}
	base := t.lowerTangent(low^1, high)
	t.zip(base)
	return base ^ 1
}

// partition moves the sites that rank below middle on an axis to the front, and keeps
// the order within each part.
func (t *triangulator) partition(list []ranked, axis int, middle int32) {
	low, high := 0, 0
	for _, r := range list {
		// Writing to both parts, and counting by 0 or 1, leaves no branch to mispredict.
		list[low], t.scratch[high] = r, r
		isLow := int(uint32(r[axis&1]-middle) >> 31)
		low += isLow
		high += 1 - isLow
	}
	copy(list[low:], t.scratch[:high])
}

// triangulateFew is triangulate for two or three sites, in order.
func (t *triangulator) triangulateFew(few []ranked) int32 {
	first := int32(len(t.points))
	for _, r := range few {
		t.points = append(t.points, t.input.points[r[0]])
		t.index = append(t.index, t.input.index[r[0]])
	}
	a := t.add(first, first+1)
	if len(few) == 2 {
		return a
	}
	b := t.add(first+1, first+2)
	t.insert(b, a^1)
	switch t.side(first+2, a) {
	case 1:
		t.connect(b, a)
	case -1:
		return t.connect(b, a) ^ 1
	}
	return a
}

// lowerTangent joins two hulls by their lower common tangent, and returns it as an arc
// from the right one to the left. The arc left goes clockwise around its hull, and right
// counterclockwise, from points that see each other.
func (t *triangulator) lowerTangent(left, right int32) int32 {
	for {
		switch {
		case t.side(t.from(right), left) > 0:
			left = t.alongLeft(left)
		case t.side(t.from(left), right) < 0:
			right = t.alongRight(right)
		default:
			return t.connect(right^1, left)
		}
	}
}

// zip adds the edges across a cut, from the lower tangent up.
//
// Invariant: base is the last of them, from right to left. A circle through its ends
// that rises first meets a neighbor of one of them, and that is the end of the next.
func (t *triangulator) zip(base int32) {
	for {
		l, r := t.to(base), t.from(base)
		left, right := t.arcs[base^1].next, t.arcs[base].prev
		leftIsAbove, rightIsAbove := t.side(t.to(left), base) < 0, t.side(t.to(right), base) < 0
		for leftIsAbove && t.invades(l, r, t.to(left), t.to(t.arcs[left].next)) {
			t.remove(left)
			left = t.arcs[base^1].next
		}
		for rightIsAbove && t.invades(l, r, t.to(right), t.to(t.arcs[right].prev)) {
			t.remove(right)
			right = t.arcs[base].prev
		}
		switch {
		case !leftIsAbove && !rightIsAbove:
			return // base is the upper tangent
		case !leftIsAbove || rightIsAbove && t.invades(l, r, t.to(left), t.to(right)):
			base = t.connect(right, base^1)
		default:
			base = t.connect(base^1, left^1)
		}
	}
}

// invades reports whether d is strictly inside the circle through a, b and c, which
// turn left.
func (t *triangulator) invades(a, b, c, d int32) bool {
	return d != a && d != b && plane.InCircle(t.points[a], t.points[b], t.points[c], t.points[d]) > 0
}
