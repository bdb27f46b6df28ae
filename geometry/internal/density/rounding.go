package density

import (
	"math/rand/v2"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/disjoint"
)

// hair is how far apart copies count as being, relative to the nearest distinct points.
const hair = 1e-6

// resolutionOf returns the step to which the points were rounded, or a hair if they show
// none. Rounding heaps points onto the nodes of a grid, and the space between those is no
// gap. It shows as many shortest links of one length between places that are not all
// heaps.
func resolutionOf(spanning []link) (resolution float64, rounded bool) {
	first := slices.IndexFunc(spanning, func(e link) bool { return e.length > 0 })
	if first < 0 {
		return 1, false // all the points are copies, so any will do
	}
	copies := disjoint.New(len(spanning) + 1)
	for _, e := range spanning[:first] {
		copies.Union(int(e.a), int(e.b))
	}
	step := spanning[first].length
	steps, light := 0, false
	for _, e := range spanning[first:] {
		if e.length > step*(1+slack) {
			break
		}
		steps++
		light = light || min(copies.Size(int(e.a)), copies.Size(int(e.b))) < fullWindow
	}
	if light && steps >= fullWindow {
		return step, true
	}
	return step * hair, false
}

// measureHeaps is [Hierarchy.measureDensity] for points that rounding has heaped up, whose
// nearest neighbors are all copies. It measures them as scattered over their cells again, and
// gives each the mean core distance of its heap.
func (h *Hierarchy) measureHeaps() (neighbors []int32) {
	r := rand.New(rand.NewPCG(1, 1))
	scattered := make([]plane.Point, len(h.points))
	for i, p := range h.points {
		offset := plane.Point{X: r.Float64(), Y: r.Float64()}
		scattered[i] = p.Minus(h.points[0]).Plus(offset.Times(h.resolution))
	}
	neighbors = h.measureDensity(scattered, hair*h.resolution)

	// Copies are consecutive, since the points are sorted.
	for lo, hi := 0, 0; lo < len(h.points); lo = hi {
		sum := 0.0
		for hi < len(h.points) && h.points[hi] == h.points[lo] {
			sum += h.core[hi]
			hi++
		}
		for i := lo; i < hi; i++ {
			h.core[i] = sum / float64(hi-lo)
			if i > lo {
				neighbors[i*h.linked()] = int32(lo) // so that the heap stays together
			}
		}
	}
	return neighbors
}
