package search_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/olymp/olymp/graph/search"
	"github.com/stretchr/testify/require"
)

type cell struct{ x, y int }

// kingMoves crosses a square to its far corner. A wall along the diagonal, open only at
// its ends, makes A* look at half of it, and sums that differ only by rounding abound.
func kingMoves(side int) search.Weighted[cell, float64] {
	var steps []search.Step[cell, float64]
	return search.Weighted[cell, float64]{
		Next: func(c cell) []search.Step[cell, float64] {
			steps = steps[:0]
			for _, d := range [...]cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
				to := cell{c.x + d.x, c.y + d.y}
				isWall := (to.x+to.y)/2 == side/2 && min(to.x, to.y) > 2
				if min(to.x, to.y) >= 0 && max(to.x, to.y) <= side && !isWall {
					steps = append(steps, search.Step[cell, float64]{To: to, Cost: math.Sqrt(float64(d.x*d.x + d.y*d.y))})
				}
			}
			return steps
		},
		Goal: func(c cell) bool { return c == cell{side, side} },
		Estimate: func(c cell) float64 {
			return float64(side-min(c.x, c.y)) + (math.Sqrt2-1)*float64(side-max(c.x, c.y))
		},
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, side := range []int{200, 632} { // ten times the states
		run := func(name string, call func() error) {
			b.Run(fmt.Sprintf("%s/n=%d", name, side*side), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					require.NoError(b, call())
				}
			})
		}
		var next []cell
		plane := search.Problem[cell]{Next: func(c cell) []cell {
			next = append(next[:0], cell{c.x + 1, c.y}, cell{c.x - 1, c.y}, cell{c.x, c.y + 1}, cell{c.x, c.y - 1})
			return next
		}}
		run("Problem.Within/plane", func() error { return errorOf(plane.Within(b.Context(), side*7/10, cell{})) })
		run("Problem.Shortest/path", func() error { return shortestError(b.Context(), counting(side*side, 0)[0]) })
		leaves := make([]int, side*side)
		for i := range leaves {
			leaves[i] = i << 8 // alike in their low bits
		}
		star := search.Problem[int]{Next: func(state int) []int {
			if state == 0 {
				return leaves
			}
			return nil
		}}
		run("Problem.Explore/star", func() error { return errorOf(star.Explore(b.Context(), 0)) })
		run("Weighted.Within/grid", func() error { return errorOf(kingMoves(side).Within(b.Context(), float64(side/2), cell{})) })
		run("Weighted.Explore/grid", func() error { return errorOf(kingMoves(side).Explore(b.Context(), cell{})) })
		run("Weighted.Shortest/grid", func() error {
			_, _, err := kingMoves(side).Shortest(b.Context(), cell{})
			return err
		})
	}
}
