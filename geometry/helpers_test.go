package geometry

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/olymp/olymp/geometry/internal/shapetest"
	"pgregory.net/rapid"
)

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }
func (p Point) dot(q Point) float64   { return float64(p.X*q.X) + float64(p.Y*q.Y) }
func (p Point) left() Point           { return Point{-p.Y, p.X} }

func direction(angle float64) Point { return Point{math.Cos(angle), math.Sin(angle)} }

var shapeNames = shapetest.Names

// makePoints returns n points in one of the shapes that are hard for some algorithm.
func makePoints(shape string, n int, r *rand.Rand) []Point { return shapetest.Make[Point](shape, n, r) }

// largerFirst is the promised order of clusters.
func largerFirst(a, b []int) int { return cmp.Or(len(b)-len(a), a[0]-b[0]) }

func errOf[R any](_ R, err error) error { return err }

// gridPoints are on a small grid, so that repeats, ties and lines are common.
func gridPoints(least, most int) *rapid.Generator[[]Point] {
	return rapid.Custom(func(t *rapid.T) []Point {
		side := rapid.SampledFrom([]int{4, 9, 2, 30}).Draw(t, "side")
		r := newRand(t)
		points := make([]Point, least+r.IntN(most-least+1))
		for i := range points {
			points[i] = Point{float64(r.IntN(side)), float64(r.IntN(side))}
		}
		return points
	})
}

func newRand(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func shifted(points []Point, by float64) []Point {
	moved := slices.Clone(points)
	for i := range moved {
		moved[i] = moved[i].plus(Point{by, by})
	}
	return moved
}

func magnified(points []Point, by float64) []Point {
	grown := make([]Point, len(points))
	for i, p := range points {
		grown[i] = p.times(by)
	}
	return grown
}

func must[R any](result R, err error) R {
	if err != nil {
		panic(err)
	}
	return result
}

// wide returns x with so many bits that the oracles never round.
func wide(x float64) *big.Float { return new(big.Float).SetPrec(20_000).SetFloat64(x) }

// exactKey returns the distance from p to q, or in the Euclidean metric its square.
func exactKey(m Metric, p, q Point) *big.Float {
	dx, dy := wide(p.X), wide(p.Y)
	dx.Abs(dx.Sub(dx, wide(q.X)))
	dy.Abs(dy.Sub(dy, wide(q.Y)))
	switch {
	case m == Euclidean:
		return dx.Add(dx.Mul(dx, dx), dy.Mul(dy, dy))
	case m == Manhattan:
		return dx.Add(dx, dy)
	case dx.Cmp(dy) > 0:
		return dx
	}
	return dy
}

func lastOf[A, B any](_ A, _ B, err error) error { return err }
