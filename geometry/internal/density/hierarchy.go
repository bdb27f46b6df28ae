package density

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/olymp/olymp/geometry/internal/kdtree"
	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/geometry/internal/spanning"
	"github.com/olymp/olymp/internal/budget"
	"github.com/olymp/olymp/internal/disjoint"
	"github.com/olymp/olymp/internal/radix"
)

const (
	// fullWindow is how many neighbors measure the density at a point. The error of a count
	// is its square root, so 16 see a density to within a quarter. More would blur thin
	// clusters.
	fullWindow = 16

	// percolation is how many neighbors a point must reach, on average, for an even random
	// cloud to link up. Core distances are scaled to hold that many, so that thin density
	// and an empty gap are on one scale.
	percolation = 4.5

	// slack is the relative error that a change of unit or origin may put into a length.
	// Comparisons allow for it, because the lengths in a grid tie exactly.
	slack = 1e-6
)

// A link joins two points.
type link struct {
	a, b   int32
	length float64
}

// A Hierarchy is what all the readings of a set of points share.
//
// It numbers the points by x and then y, so that no tie depends on their order in the
// input.
type Hierarchy struct {
	watch
	points []plane.Point
	input  []int // the index of each point in the input

	window     int       // how many neighbors measured the density
	resolution float64   // no gap counts as less
	touching   float64   // between heaps of copies, a link up to this long crosses no empty space
	core       []float64 // the core distance of each point

	spanning []link // the minimum spanning tree, shortest first
	tree     []link // the tree of mutual reachability, lowest level first
	extra    []link // the links of tree that spanning lacks, shortest first
}

// New returns the hierarchy of the points, which must suit [spanning.Tree]. The error is
// that of the budget, which it polls and does not spend, and keeps for its readers.
func New[P plane.XY](b *budget.Budget, points []P) (_ *Hierarchy, err error) {
	defer catch(&err)
	h := &Hierarchy{watch: watch{b}}
	h.input = radix.OrderFunc(
		radix.KeysFunc(len(points), func(i int) uint64 { return radix.FloatKey(plane.Point(points[i]).X) }),
		func(i, j int) int { return cmp.Compare(plane.Point(points[i]).Y, plane.Point(points[j]).Y) })
	h.points = plane.Select(points, h.input)
	h.poll(len(points))

	links, err := spanning.Tree(b, plane.Euclidean, h.points)
	if err != nil {
		return nil, err
	}
	h.spanning = make([]link, len(links))
	longest := 0.0 // so far: the order is exact, and rounding must not turn it back
	for i, ends := range links {
		e := h.link(int32(ends[0]), int32(ends[1]))
		longest = plane.Greater(longest, e.length)
		h.spanning[i] = link{e.a, e.b, longest}
	}
	resolution, rounded := resolutionOf(h.spanning)
	h.resolution = resolution

	// A window must fit well inside a cluster, also if there are just two.
	h.window = max(1, min(fullWindow, len(points)/4))
	var neighbors []int32
	if rounded && h.Distinct() <= len(points)/2 {
		h.touching = resolution * (1 + slack)
		neighbors = h.measureHeaps()
	} else {
		neighbors = h.measureDensity(h.points, resolution)
	}
	h.tree = h.reachabilityTree(neighbors)
	h.extra = h.linksOffSpanning()
	return h, nil
}

// Distinct returns the number of distinct points.
func (h *Hierarchy) Distinct() int {
	copies := sort.Search(len(h.spanning), func(i int) bool { return h.spanning[i].length > 0 })
	return len(h.points) - copies
}

// linked returns how many of its nearest neighbors a point may link to: enough to
// surround it, and so few that they seldom lie across a gap.
func (h *Hierarchy) linked() int { return (h.window + 1) / 2 }

// measureDensity sets the core distances, none below least. It returns the nearest neighbors
// of the points, h.linked() for each in turn.
//
// A core distance is the root mean square of the distances to the neighbors, which is
// steadier than the distance to the last. In an even cloud that radius holds (window+1)/2
// points.
func (h *Hierarchy) measureDensity(points []plane.Point, least float64) (neighbors []int32) {
	h.core = make([]float64, len(h.points))
	neighbors = make([]int32, len(h.points)*h.linked())
	scale := percolation / (float64(h.window*(h.window+1)) / 2)
	kdtree.New(points).EachNearest(h.budget, h.window+1, func(i int, nearest []kdtree.Neighbor) {
		own := neighbors[i*h.linked():][:0:h.linked()]
		sum := 0.0
		for _, q := range nearest {
			sum += q.Key
			if int(q.Index) != i && len(own) < cap(own) {
				own = append(own, q.Index)
			}
		}
		h.core[i] = max(math.Sqrt(sum*scale), least)
	})
	h.poll(len(points)) // in case that stopped early
	return neighbors
}

// level returns the mutual reachability of a link's ends.
func (h *Hierarchy) level(e link) float64 {
	core := plane.Greater(h.core[e.a], h.core[e.b])
	if e.length <= h.touching {
		return core
	}
	return plane.Greater(e.length, core)
}

// denser reports whether the density is greater at p than at q. It is a strict order.
func (h *Hierarchy) denser(p, q int32) bool {
	return h.core[p] < h.core[q] || h.core[p] == h.core[q] && p < q
}

func (h *Hierarchy) link(p, q int32) link {
	return link{p, q, math.Sqrt(h.points[p].Squared(h.points[q]))}
}

// reachabilityTree returns the spanning tree of least levels, by Kruskal's method, among
// the links from each point to its denser neighbors and those of h.spanning.
//
// Most of a point's links have the same level, its own core distance. The shortest of them
// goes first, so a point stays on its own side of a valley, and copies stay together.
func (h *Hierarchy) reachabilityTree(neighbors []int32) []link {
	n := len(h.points)
	links := make([]link, 0, 2*n)
	neighborsOf := func(p int32) []int32 { return neighbors[int(p)*h.linked():][:h.linked()] }

	// Those shortest links climb to the peaks. Any other link within the basin of one peak
	// would close a cycle at no lower level, so it need not be sorted.
	basins := disjoint.New(n)
	for p := range int32(n) {
		h.poll(1)
		at := slices.IndexFunc(neighborsOf(p), func(q int32) bool { return h.denser(q, p) })
		if at < 0 {
			continue
		}
		if e := h.link(p, neighborsOf(p)[at]); h.level(e) == h.core[p] {
			basins.Union(int(e.a), int(e.b))
			links = append(links, e)
		}
	}
	for p := range int32(n) {
		h.poll(1)
		own := basins.Find(int(p))
		for _, q := range neighborsOf(p) {
			if h.denser(q, p) && basins.Find(int(q)) != own {
				links = append(links, h.link(p, q))
			}
		}
	}
	for _, e := range h.spanning {
		h.poll(1)
		if basins.Find(int(e.a)) != basins.Find(int(e.b)) {
			links = append(links, e)
		}
	}

	levels := radix.KeysFunc(len(links), func(i int) uint64 { return radix.FloatKey(h.level(links[i])) })
	groups := disjoint.New(n)
	tree := make([]link, 0, n-1)
	h.poll(len(links))
	for _, i := range radix.Order(levels) {
		h.poll(1)
		if groups.Union(int(links[i].a), int(links[i].b)) {
			tree = append(tree, links[i])
		}
	}
	return tree
}

// hang roots a spanning tree at point 0. It returns the parent of each point, and the size of
// the subtree under it.
//
// It strips the leaves one by one. When a point is down to one neighbor, the exclusive or of
// its neighbors is that one.
func (w watch) hang(tree []link) (parent, size []int32) {
	n := len(tree) + 1
	parent = make([]int32, n)
	size = slices.Repeat([]int32{1}, n)
	degree := make([]int32, n)
	for _, e := range tree {
		w.poll(1)
		degree[e.a]++
		degree[e.b]++
		parent[e.a] ^= e.b
		parent[e.b] ^= e.a
	}
	for start := range int32(n) {
		for p := start; p != 0 && degree[p] == 1; p = parent[p] {
			w.poll(1)
			degree[p] = 0
			degree[parent[p]]--
			parent[parent[p]] ^= p
			size[parent[p]] += size[p]
		}
	}
	return parent, size
}

// linksOffSpanning returns the links of h.tree that are not in h.spanning, shortest first.
func (h *Hierarchy) linksOffSpanning() []link {
	parent, _ := h.hang(h.spanning)
	var links []link
	for _, e := range h.tree {
		h.poll(1)
		if parent[e.a] != e.b && parent[e.b] != e.a {
			links = append(links, e)
		}
	}
	return byLength(links)
}

// byLength returns the links shortest first, and equal ones in the same order.
func byLength(links []link) []link {
	lengths := radix.KeysFunc(len(links), func(i int) uint64 { return radix.FloatKey(links[i].length) })
	sorted := make([]link, len(links))
	for k, i := range radix.Order(lengths) {
		sorted[k] = links[i]
	}
	return sorted
}
