package geometry

import (
	"fmt"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/geometry/internal/rects"
)

// A Rect is a rectangle that may be turned. It includes its sides.
type Rect struct {
	Center        Point
	Width, Height float64
	// Angle is the direction of the sides of length Width, in radians counterclockwise
	// from the x axis. This package returns angles from 0 to π.
	Angle float64
}

// Corners returns the corners counterclockwise. With Angle 0, the lower left is
// first.
func (r Rect) Corners() [4]Point {
	center, axis := plane.Point(r.Center), plane.Direction(r.Angle)
	along, across := axis.Times(r.Width/2), axis.Left().Times(r.Height/2)
	rising, falling := along.Plus(across), along.Minus(across) // half of each diagonal
	return [4]Point{
		Point(center.Minus(rising)),
		Point(center.Plus(falling)),
		Point(center.Plus(rising)),
		Point(center.Minus(falling)),
	}
}

// Contains reports whether p is in r, or outside it by at most twice the tolerance of
// [FitRect]. A turned side passes through almost no float64 point, so without that a
// rectangle would not contain its own corners, nor the points that it was made to hold.
func (r Rect) Contains(p Point) bool {
	own := rects.Rect{Center: plane.Point(r.Center), Width: r.Width, Height: r.Height, Angle: r.Angle}
	return own.Contains(plane.Point(p), 2*tolerance(r.Width, r.Height).At(own.Center))
}

// tolerance returns how far points may stick out of a rectangle of the given size.
func tolerance(width, height float64) rects.Tolerance {
	return rects.Tolerance{Fixed: 1e-9 * max(width, height), Share: 1e-15}
}

func publicRect(r rects.Rect) Rect { return Rect{Point(r.Center), r.Width, r.Height, r.Angle} }

// MinAreaRect returns the rectangle of least area, at any angle, that holds the
// points, up to rounding. For points on one line its Height is 0. To learn whether
// points fit a given size use [FitRect]: they may although this rectangle does not.
//
// Ties: its Width lies along a side of the [ConvexHull], the first that gives the
// least area, compared exactly. An error wraps [ErrEmpty], [ErrNotFinite] or [ErrRange].
//
// It takes O(n log n) time and O(n) space.
func MinAreaRect(points []Point) (Rect, error) {
	if err := measurable(points); err != nil {
		return Rect{}, err
	}
	return publicRect(rects.MinArea(plane.ConvexOf(points))), nil
}

// FitRect returns a rectangle of the given size, at any angle, that holds the
// points. It reports false if there is none.
//
// Points written in decimal can miss a side that they were meant to lie on, so they
// may stick out by a tolerance: 1e-9 of the longer side, plus 1e-15 of the largest
// coordinate.
//
// Ties: the rectangle is centered on the points, with Angle 0 if that fits, and
// otherwise in the middle of the widest range of angles that do. An error wraps
// [ErrEmpty], [ErrNotFinite], or [ErrRange], also for a side that is not from 0 to
// 1e100.
//
// It takes O(n log n) time and O(n) space.
func FitRect(points []Point, width, height float64) (Rect, bool, error) {
	f, err := newFrame(points, width, height)
	if err != nil {
		return Rect{}, false, err
	}
	r, ok := f.Fit(plane.ConvexOf(points))
	return publicRect(r), ok, nil
}

func newFrame(points []Point, width, height float64) (rects.Frame, error) {
	if !(min(width, height) >= 0 && max(width, height) <= maxLength) {
		return rects.Frame{}, fmt.Errorf("%w: the size is %g × %g", ErrRange, width, height)
	}
	if err := measurable(points); err != nil {
		return rects.Frame{}, err
	}
	return rects.Frame{Width: width, Height: height, Tolerance: tolerance(width, height)}, nil
}
