package kdtree

import (
	"cmp"
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
)

// A Neighbor is a point and the key of its distance from a place.
type Neighbor struct {
	Key   float64
	Index int32
}

// before orders neighbors by distance, and then by index.
func (a Neighbor) before(b Neighbor) bool {
	return a.Key < b.Key || a.Key == b.Key && a.Index < b.Index
}

// Nearest returns the k points nearest to p, or all if there are fewer: nearest
// first, and then by index. k must be positive. The result is in buffer if that
// has room.
func (t *Tree) Nearest(m plane.Metric, p plane.Point, k int, buffer []Neighbor) []Neighbor {
	k = min(k, t.Len())
	s := nearestSearch{tree: t, metric: m, k: k}
	if cap(buffer) < s.room() {
		buffer = make([]Neighbor, s.room())
	}
	return s.run(p, t.leafNear(p), buffer[:s.room()])
}

// A nearestSearch is a branch and bound search for the k points nearest to p.
//
// Its methods collect them in a slice, found, of length room(). That is no field,
// so that it may live on the stack of the caller.
type nearestSearch struct {
	tree   *Tree
	metric plane.Metric
	k      int

	p     plane.Point
	count int      // of the entries of found that are in use
	bound Neighbor // only what comes before it can be among the k nearest
}

// fewNeighbors is the greatest k for which found is kept sorted by insertion. Above
// it, found has room for 2k, and is sorted and halved whenever it is full.
const fewNeighbors = 128

func (s *nearestSearch) room() int {
	if s.k <= fewNeighbors {
		return s.k
	}
	return s.k + min(s.k, s.tree.Len()-s.k+1)
}

// run does a whole search. It starts in a leaf and climbs, visiting what each step up
// adds, until the ball of the k nearest so far lies inside the node reached.
func (s *nearestSearch) run(p plane.Point, leaf int32, found []Neighbor) []Neighbor {
	s.p = p
	s.count = 0
	s.bound = Neighbor{math.Inf(1), math.MaxInt32}
	s.visit(leaf, found)
	for at := leaf; at != root && !s.isInside(at); at = s.tree.nodes[at].parent {
		if other := sibling(at); s.floor(other).before(s.bound) {
			s.visit(other, found)
		}
	}
	return s.finish(found)
}

// isInside reports whether every point outside a node is beyond the bound. No such point
// is strictly inside the node's box.
func (s *nearestSearch) isInside(at int32) bool {
	box := &s.tree.nodes[at].box
	margin := min(s.p.X-box.Min.X, box.Max.X-s.p.X, s.p.Y-box.Min.Y, box.Max.Y-s.p.Y)
	return margin > 0 && s.metric.Key(margin, 0) > s.bound.Key
}

// floor returns what no point of a node comes before.
func (s *nearestSearch) floor(at int32) Neighbor {
	n := &s.tree.nodes[at]
	return Neighbor{s.metric.Key(n.box.Offset(s.p)), n.first}
}

func (s *nearestSearch) visit(at int32, found []Neighbor) {
	n := &s.tree.nodes[at]
	if n.isLeaf() {
		s.scan(n, found)
		return
	}
	near, far := n.left, n.left+1
	nearFloor, farFloor := s.floor(near), s.floor(far)
	if farFloor.before(nearFloor) {
		near, far = far, near
		nearFloor, farFloor = farFloor, nearFloor
	}
	if nearFloor.before(s.bound) {
		s.visit(near, found)
	}
	if farFloor.before(s.bound) {
		s.visit(far, found)
	}
}

func (s *nearestSearch) scan(leaf *node, found []Neighbor) {
	end := leaf.hi
	if leaf.isPile() {
		end = leaf.lo + min(leaf.hi-leaf.lo, int32(s.k))
	}
	p, metric, index := s.p, s.metric, s.tree.index[leaf.lo:end]
	for i, q := range s.tree.points[leaf.lo:end] {
		next := Neighbor{metric.Key(p.X-q.X, p.Y-q.Y), index[i]}
		if !next.before(s.bound) {
			continue
		}
		if s.k > fewNeighbors {
			s.collect(next, found)
			continue
		}
		hole := min(s.count, s.k-1) // a free entry, or else the farthest
		s.count = hole + 1
		for hole > 0 && next.before(found[hole-1]) {
			found[hole] = found[hole-1]
			hole--
		}
		found[hole] = next
		if s.count == s.k {
			s.bound = found[s.k-1]
		}
	}
}

// collect adds a neighbor to a list that is not kept sorted.
func (s *nearestSearch) collect(next Neighbor, found []Neighbor) {
	found[s.count] = next
	s.count++
	if s.count == len(found) {
		s.bound = s.finish(found)[s.k-1]
		s.count = s.k
	}
}

// finish returns the k nearest so far, in order.
func (s *nearestSearch) finish(found []Neighbor) []Neighbor {
	if s.k > fewNeighbors {
		slices.SortFunc(found[:s.count], func(a, b Neighbor) int {
			return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Index, b.Index))
		})
	}
	return found[:s.k]
}
