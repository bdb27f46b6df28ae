package rects

import (
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/kdtree"
	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// A pose is a place for a frame that holds a shape.
type pose struct {
	angle float64
	slide plane.Point // from 0 to 1 along each side, within the room that the shape leaves

	// These follow from the above.
	center, axis plane.Point
}

// pose returns the pose that holds s and is nearest to the given angle and slide.
func (f Frame) pose(s shape, angle float64, slide plane.Point) pose {
	p := pose{
		angle: s.angles.nearest(angle),
		slide: plane.Point{X: min(max(slide.X, 0), 1), Y: min(max(slide.Y, 0), 1)},
	}
	p.axis = plane.Direction(p.angle)
	box, half := hullBox(s.hull, p.axis), plane.Point{X: f.Width / 2, Y: f.Height / 2}
	from, to := box.Max.Minus(half), box.Min.Plus(half) // the extremes of the center
	center := plane.Point{X: from.X + (to.X-from.X)*p.slide.X, Y: from.Y + (to.Y-from.Y)*p.slide.Y}
	p.center = unturn(center, s.hull[0], p.axis)
	return p
}

// manyCorners is the size of hull above which four binary searches beat one pass.
const manyCorners = 128

// hullBox is [turnedBox] for a hull, in O(log n) time.
func hullBox(hull plane.Convex, axis plane.Point) plane.Box {
	if len(hull) <= manyCorners {
		return turnedBox(hull, axis)
	}
	back := axis.Times(-1)
	touched := [...]plane.Point{hull[0], hull.Extreme(axis), hull.Extreme(axis.Left()), hull.Extreme(back), hull.Extreme(back.Left())}
	return turnedBox(touched[:], axis)
}

// depth returns how far two frames reach into each other, beyond the tolerance. By
// the separating axis theorem, they are apart if and only if their shadows along one
// of their sides are, and then it is not positive.
func (f Frame) depth(p, q *pose) float64 {
	offset := q.center.Minus(p.center)
	cos, sin := math.Abs(p.axis.Dot(q.axis)), math.Abs(p.axis.Left().Dot(q.axis))

	// Both frames have one size, so the two axes along their widths need the same
	// distance between the centers, and so do the two along their heights.
	neededAlong := (f.Width + f.Width*cos + f.Height*sin) / 2
	neededAcross := (f.Height + f.Height*cos + f.Width*sin) / 2
	along := plane.Greater(math.Abs(offset.Dot(p.axis)), math.Abs(offset.Dot(q.axis)))
	across := plane.Greater(math.Abs(offset.Dot(p.axis.Left())), math.Abs(offset.Dot(q.axis.Left())))
	return plane.Lesser(neededAlong-along, neededAcross-across) - 2*f.Tolerance.At(p.center)
}

// overlap adds up how far p reaches into some of the poses.
func (f Frame) overlap(p pose, poses []pose, some []int) (total float64) {
	for _, i := range some {
		total += max(0, f.depth(&p, &poses[i]))
	}
	return total
}

// neighbors returns, for each anchor, the others that are so near that frames around the
// two might meet. The error is that of the budget.
func (f Frame) neighbors(b *budget.Budget, anchors []plane.Point) ([][]int, error) {
	const spare = 8 // tolerances, for what points may stick out and for rounding
	diagonal := math.Hypot(f.Width, f.Height)
	tree, lists := kdtree.New(anchors), make([][]int, len(anchors))
	for i, anchor := range anchors {
		radius := 2*diagonal + spare*f.Tolerance.At(anchor)
		near := tree.Within(plane.Euclidean, anchor, radius*radius, nil)
		if err := b.Spend(8 + 4*len(near)); err != nil { // which also bounds the memory
			return nil, err
		}
		lists[i] = slices.DeleteFunc(near, func(j int) bool { return j == i })
	}
	return lists, nil
}

func anchorsOf(shapes []shape) []plane.Point {
	anchors := make([]plane.Point, len(shapes))
	for i, s := range shapes {
		anchors[i] = s.hull[0]
	}
	return anchors
}
