package density

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/geometry/internal/shapetest"
	"github.com/olymp/olymp/internal/budget"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func anyHierarchy(t *rapid.T) *Hierarchy {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	h, err := New(budget.Unlimited(context.Background()), shapetest.Any[plane.Point](80, r))
	require.NoError(t, err)
	return h
}

// kruskal returns the weights of a least spanning forest, ascending. It relabels a whole
// component at each step.
func kruskal(n int, links []link, weight func(link) float64) (weights []float64) {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(weight(a), weight(b)) })
	component := make([]int, n)
	for p := range component {
		component[p] = p
	}
	for _, e := range links {
		from, to := component[e.a], component[e.b]
		if from == to {
			continue
		}
		weights = append(weights, weight(e))
		for p := range component {
			if component[p] == from {
				component[p] = to
			}
		}
	}
	return weights
}

func TestTheTreeMatchesKruskalOnAllItsCandidates(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		h := anyHierarchy(t)
		if h.touching > 0 {
			return // the neighbors are those of scattered points
		}
		candidates := slices.Clone(h.spanning)
		for p := range int32(len(h.points)) {
			var others []link
			for q := range int32(len(h.points)) {
				if q != p {
					others = append(others, h.link(p, q))
				}
			}
			squared := func(e link) float64 { return h.points[e.a].Squared(h.points[e.b]) }
			slices.SortStableFunc(others, func(a, b link) int { return cmp.Compare(squared(a), squared(b)) })

			mean := 0.0
			for _, e := range others[:min(h.window, len(others))] {
				mean += squared(e) / float64(h.window)
			}
			core := math.Sqrt(mean * percolation / (float64(h.window+1) / 2))
			require.InEpsilon(t, max(core, h.resolution), h.core[p], 1e-9)

			for _, e := range others[:min(h.linked(), len(others))] {
				if h.denser(e.b, p) {
					candidates = append(candidates, e)
				}
			}
		}
		var levels []float64
		for _, e := range h.tree {
			levels = append(levels, h.level(e))
		}
		require.Equal(t, kruskal(len(h.points), candidates, h.level), levels)
	})
}

func TestTheDendrogramSpansEachPiece(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		h := anyHierarchy(t)
		var cuts []int32
		for i := range int32(len(h.tree)) {
			if i%7 == 6 {
				cuts = append(cuts, i)
			}
		}
		piece := h.pieces(cuts)
		d := h.newDendrogram(piece)
		require.Len(t, d.roots, len(cuts)+1)

		inside := slices.DeleteFunc(slices.Concat(h.spanning, h.tree), func(e link) bool { return piece[e.a] != piece[e.b] })
		var lengths []float64
		for _, m := range d.merges {
			lengths = append(lengths, m.length)
			require.Equal(t, d.at(m.children[0]).size+d.at(m.children[1]).size, m.size)
		}
		// The spanning tree compares lengths exactly, and the oracle as they are rounded.
		want := kruskal(len(h.points), inside, func(e link) float64 { return e.length })
		require.Len(t, lengths, len(want))
		for i := range want {
			require.InDelta(t, want[i], lengths[i], 1e-14*want[i])
		}
	})
}

func TestJoinedSpreadsMatchTheDefinition(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		points := shapetest.Make[plane.Point]("blob", 2+r.IntN(30), r)
		spreadOf := func(points []plane.Point) (s spread) {
			n := float64(len(points))
			for _, p := range points {
				s.mean = s.mean.Plus(p.Times(1 / n))
			}
			for _, p := range points {
				d := p.Minus(s.mean)
				s.xx += d.X * d.X / n
				s.xy += d.X * d.Y / n
				s.yy += d.Y * d.Y / n
			}
			return s
		}
		numbers := func(s spread) []float64 { return []float64{s.mean.X, s.mean.Y, s.xx, s.xy, s.yy} }
		cut := 1 + r.IntN(len(points)-1)
		joined := spreadOf(points[cut:]).join(spreadOf(points[:cut]), float64(cut)/float64(len(points)))
		require.InDeltaSlice(t, numbers(spreadOf(points)), numbers(joined), 1e-9)
	})
}

func TestTwoTightGroupsAreNoRun(t *testing.T) {
	groups := spread{}.join(spread{mean: plane.Point{X: 6, Y: 8}}, 0.5)
	require.False(t, groups.isRun(10))
	require.True(t, groups.isRun(1)) // as if steps of 1 led from one to the other
}
