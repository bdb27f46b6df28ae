package kdtree

import (
	"math/bits"

	"github.com/olymp/olymp/geometry/internal/plane"
)

// shortcuts are a grid over the tree's box that spares a search the top of the tree, and
// with it most of its cache misses. A square of the grid leads to the lowest node whose
// cell covers it. That is only a hint: a search is right from any node.
type shortcuts struct {
	origin, scale plane.Point
	side          int
	nodes         []int32 // by row, then column
}

func (t *Tree) newShortcuts() shortcuts {
	// Cuts halve the box, so they fall between the squares if side is a power of two.
	side := 1 << (bits.Len(uint(t.Len()/leafSize)) / 2)
	box := t.nodes[root].box
	square := box.Size().Times(1 / float64(side))
	s := shortcuts{box.Min, plane.Point{X: 1 / square.X, Y: 1 / square.Y}, side, make([]int32, side*side)}
	for i := range s.nodes {
		const inset = 0.01 // keeps rounding from putting a corner across a cut
		low := plane.Point{X: box.Min.X + (float64(i%side)+inset)*square.X, Y: box.Min.Y + (float64(i/side)+inset)*square.Y}
		s.nodes[i] = t.lowestCovering(low, low.Plus(square.Times(1-2*inset)))
	}
	return s
}

// lowestCovering returns the node at which the ways down to p and to q separate.
func (t *Tree) lowestCovering(p, q plane.Point) int32 {
	at := int32(root)
	for !t.nodes[at].isLeaf() {
		towardP, towardQ := t.nodes[at].childToward(p), t.nodes[at].childToward(q)
		if towardP != towardQ {
			break
		}
		at = towardP
	}
	return at
}

// leafNear returns a leaf whose cell holds p, or is near it.
func (t *Tree) leafNear(p plane.Point) int32 {
	s := &t.shortcuts
	// Greater also mends the NaN of a box with no width.
	clamp := func(x float64) int { return int(plane.Lesser(plane.Greater(x, 0), float64(s.side-1))) }
	at := s.nodes[clamp((p.Y-s.origin.Y)*s.scale.Y)*s.side+clamp((p.X-s.origin.X)*s.scale.X)]
	for !t.nodes[at].isLeaf() {
		at = t.nodes[at].childToward(p)
	}
	return at
}
