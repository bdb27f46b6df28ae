package rects

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// A splitSearch is a branch and bound search for the split whose two nearest hulls
// are farthest apart. It gives the points to the clusters one at a time, depth first.
// It backs up when a hull no longer fits the frame or comes too near another, which
// can only get worse as hulls grow.
//
// A few outlying points decide the hulls, so it works on a sample, and adds to it
// only when a split of the sample leaves points outside all hulls.
type splitSearch struct {
	Frame
	budget         *budget.Budget
	points, sample []plane.Point
	stack          []partialSplit

	// The best split so far, and the distance between its two nearest hulls.
	shapes []shape
	rects  []Rect
	gap    float64

	doubtful []doubtfulSplit
}

// A partialSplit is a node of the search. Its empty shapes come last.
type partialSplit struct {
	shapes []shape
	gap    float64
	open   []plane.Point // those of sample[:known] that may still be outside all hulls
	known  int
}

// A doubtfulSplit is a whole split for which no rectangles were found.
type doubtfulSplit struct {
	partialSplit
	overlap float64
}

// search returns the widest split that it finds. The budget b may run out on the way,
// but ctx alone ends the sorting of the points into that split.
func (f Frame) search(ctx context.Context, b *budget.Budget, points []plane.Point, k int) ([]Cluster, error) {
	s := &splitSearch{Frame: f, budget: b, points: points, sample: points[:1:1], gap: -1}
	empty := slices.Repeat([]shape{{angles: anyAngle()}}, k)
	s.stack = []partialSplit{{shapes: empty, gap: math.Inf(1)}}

	// With a few clusters the search ends early. If it has nothing to show by then, there
	// are likely too many that touch, and a cover is likelier to succeed. With one in hand, a
	// wider split is seldom found, and gets only a short look.
	share := b.Left() / 20
	s.run(b.Left() - share) // spends one share
	covered := false
	if s.rects == nil && len(s.stack) > 0 {
		covered = s.cover(k, 6*share) // leaves six, for the search to go on if it fails
	}
	if covered {
		s.run(b.Left() - share)
	} else {
		s.run(2 * share) // leaves two, for the second look
		s.lookAgain()
	}

	switch {
	case s.rects != nil:
		return s.clusters(budget.Unlimited(ctx))
	case len(s.stack) == 0 && len(s.doubtful) == 0 && b.Err() == nil:
		return nil, ErrNoSplit
	}
	return nil, ErrGaveUp
}

// run goes on with the search until only reserve is left of the budget.
func (s *splitSearch) run(reserve int64) {
	for len(s.stack) > 0 && s.spend(1) && s.budget.Left() > reserve {
		last := len(s.stack) - 1
		s.stack = append(s.stack[:last], s.expand(s.stack[last])...)
	}
}

// spend counts steps, and reports whether the search may go on. If not, what its methods
// return is incomplete, and must not become a result.
func (s *splitSearch) spend(steps int) bool { return s.budget.Spend(steps) == nil }

// lookAgain tries harder to find rectangles for the doubtful splits that came nearest.
func (s *splitSearch) lookAgain() {
	const looks = 10
	slices.SortStableFunc(s.doubtful, func(a, b doubtfulSplit) int { return cmp.Compare(a.overlap, b.overlap) })
	for _, d := range s.doubtful[:min(len(s.doubtful), looks)] {
		if d.gap > s.gap {
			s.try(d.partialSplit, thoroughTries/4)
		}
	}
}

// cover looks for a first split with a [coverSearch], and reports whether it found one.
func (s *splitSearch) cover(k int, reserve int64) bool {
	for rects := range s.covers(s.budget, s.points, k, reserve) {
		shapes := s.shapesOf(s.budget, s.points, s.heldBy(rects))
		if shapes == nil {
			continue
		}
		if gap := s.leastGap(s.budget, shapes); gap >= 0 {
			s.shapes, s.rects, s.gap = shapes, rects, gap
			return true
		}
	}
	return false
}

// heldBy gives each point to the first rectangle that holds it, so that all the points on
// a shared side go one way. If one is left out, all the groups are empty.
func (s *splitSearch) heldBy(rects []Rect) [][]int {
	axes := make([]plane.Point, len(rects))
	for c, r := range rects {
		axes[c] = plane.Direction(r.Angle)
	}
	groups := make([][]int, len(rects))
	for i, p := range s.points {
		c := 0
		for c < len(rects) && !rects[c].holds(axes[c], p, s.Tolerance.At(p)) {
			c++
		}
		if c == len(rects) || !s.spend(1+c/8) {
			return make([][]int, len(rects))
		}
		groups[c] = append(groups[c], i)
	}
	return groups
}

// expand returns the ways to go on from node, the most promising last.
func (s *splitSearch) expand(node partialSplit) []partialSplit {
	if node.gap <= s.gap {
		return nil
	}
	node.open = s.outside(node.shapes, slices.Concat(node.open, s.sample[node.known:]))
	node.known = len(s.sample)
	if len(node.open) > 0 {
		return s.branch(node)
	}
	if s.widenSample(node.shapes) {
		return []partialSplit{node}
	}
	if node.shapes[len(node.shapes)-1].isEmpty() {
		return nil // too few clusters hold all the points
	}
	if overlap := s.try(node, quickTries); overlap > 0 {
		s.doubtful = append(s.doubtful, doubtfulSplit{node, overlap})
	}
	return nil
}

// branch gives an open point to each cluster that can take it, the nearest last. It
// picks the point that the fewest can take, and of those the most remote, so that a
// wrong turn shows early.
func (s *splitSearch) branch(node partialSplit) []partialSplit {
	var chosen plane.Point
	var takers []int
	var remoteness float64
	for _, p := range node.open {
		candidates := s.takers(node.shapes, p)
		if len(candidates) == 0 {
			return nil
		}
		far := distanceToHulls(node.shapes, p)
		if takers == nil || len(candidates) < len(takers) || len(candidates) == len(takers) && far > remoteness {
			chosen, takers, remoteness = p, candidates, far
		}
	}
	distance := func(c int) float64 {
		if node.shapes[c].isEmpty() {
			return 0
		}
		return node.shapes[c].hull.Distance(chosen)
	}
	slices.SortStableFunc(takers, func(a, b int) int { return cmp.Compare(distance(b), distance(a)) })
	children := make([]partialSplit, len(takers))
	for i, c := range takers {
		children[i] = s.give(node, c, chosen)
	}
	return children
}

// takers returns the clusters that would still fit with p. The empty ones are all
// alike, so only the first counts.
func (s *splitSearch) takers(shapes []shape, p plane.Point) (clusters []int) {
	for c, sh := range shapes {
		if !s.spend(2 + 2*len(sh.hull) + len(sh.angles)/8) {
			return nil
		}
		if len(s.anglesWith(sh, p)) > 0 {
			clusters = append(clusters, c)
		}
		if sh.isEmpty() {
			break
		}
	}
	return clusters
}

// give returns node with p added to cluster c, or if the budget runs out, a node whose
// gap rules it out.
func (s *splitSearch) give(node partialSplit, c int, p plane.Point) partialSplit {
	old := node.shapes[c]
	grown := shape{plane.ConvexOf(append(slices.Clip(old.hull), p)), s.anglesWith(old, p)}
	if !s.spend(8*len(node.shapes) + 2*len(grown.hull)) { // which also bounds the memory
		return partialSplit{gap: -1}
	}
	node.shapes = slices.Clone(node.shapes)
	node.shapes[c] = grown
	for i, other := range node.shapes {
		if i == c || other.isEmpty() {
			continue
		}
		if !s.spend(separationSteps(grown, other)) {
			return partialSplit{gap: -1}
		}
		node.gap = min(node.gap, grown.hull.Separation(other.hull))
	}
	return node
}

// outside removes from points those that a hull holds: no other cluster could have
// them.
func (s *splitSearch) outside(shapes []shape, points []plane.Point) []plane.Point {
	return slices.DeleteFunc(points, func(p plane.Point) bool { return s.spend(len(shapes)) && holder(shapes, p) != none })
}

func holder(shapes []shape, p plane.Point) int {
	return slices.IndexFunc(shapes, func(s shape) bool { return s.hull.Contains(p) })
}

func distanceToHulls(shapes []shape, p plane.Point) float64 {
	least := math.Inf(1)
	for _, s := range shapes {
		if !s.isEmpty() {
			least = plane.Lesser(s.hull.Distance(p), least)
		}
	}
	return least
}

// widenSample adds some points that are far from the hulls and from each other, by
// farthest-first traversal. It reports false if the hulls hold all the points.
func (s *splitSearch) widenSample(shapes []shape) bool {
	rest := s.outside(shapes, slices.Clone(s.points))
	corners := 0
	for _, sh := range shapes {
		corners += len(sh.hull)
	}
	far := make([]float64, len(rest))
	for i, p := range rest {
		if !s.spend(4 + corners/8) {
			return true
		}
		far[i] = distanceToHulls(shapes, p)
	}
	const batch = 16
	for range min(len(rest), batch) {
		p := rest[slices.Index(far, slices.Max(far))]
		s.sample = append(s.sample, p)
		for i, q := range rest {
			far[i] = plane.Lesser(math.Sqrt(p.Squared(q)), far[i])
			if q == p {
				far[i] = -1 // below even a point that rounding puts at distance 0
			}
		}
	}
	return len(rest) > 0
}

// try makes a whole split the best one if it finds rectangles for it.
func (s *splitSearch) try(split partialSplit, tries int) (overlap float64) {
	rects, overlap := s.place(s.budget, split.shapes, tries, 0)
	if rects != nil {
		s.shapes, s.rects, s.gap = split.shapes, rects, split.gap
	}
	return overlap
}

// clusters returns the best split in the promised order.
func (s *splitSearch) clusters(b *budget.Budget) ([]Cluster, error) {
	clusters := make([]Cluster, len(s.shapes))
	for c, r := range s.rects {
		clusters[c].Rect = r
	}
	for i, p := range s.points {
		if err := b.Poll(len(s.shapes)); err != nil {
			return nil, err
		}
		c := &clusters[holder(s.shapes, p)]
		c.Members = append(c.Members, i)
	}
	slices.SortFunc(clusters, func(a, b Cluster) int {
		return cmp.Or(len(b.Members)-len(a.Members), a.Members[0]-b.Members[0])
	})
	return clusters, nil
}
