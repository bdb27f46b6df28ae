// Package shapes builds well-known undirected graphs. Only tests import it.
package shapes

import (
	"math/rand/v2"

	"github.com/olymp/olymp/graph"
)

// Of returns the graph with n vertices and the edges that build adds.
func Of(n int, build func(join func(v, w int))) *graph.Graph {
	var edges []graph.Edge
	build(func(v, w int) { edges = append(edges, graph.Edge{From: v, To: w}) })
	g, err := graph.Undirected(n, edges)
	if err != nil {
		panic(err)
	}
	return g
}

// Where joins each pair v < w for which isJoined holds.
func Where(n int, isJoined func(v, w int) bool) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for w := range n {
			for v := range w {
				if isJoined(v, w) {
					join(v, w)
				}
			}
		}
	})
}

// Dense joins each pair with the given chance.
func Dense(r *rand.Rand, n int, chance float64) *graph.Graph {
	return Where(n, func(int, int) bool { return r.Float64() < chance })
}

// Sparse has m random edges, and no loops.
func Sparse(r *rand.Rand, n, m int) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for range m {
			v := r.IntN(n)
			join(v, (v+1+r.IntN(n-1))%n)
		}
	})
}

// Cycle is a ring of n vertices.
func Cycle(n int) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for v := range n {
			join(v, (v+1)%n)
		}
	})
}

// Fan is a path, and a vertex that is joined to all of it. It is an interval graph.
func Fan(n int) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for v := 1; v < n; v++ {
			join(0, v)
			if v > 1 {
				join(v-1, v)
			}
		}
	})
}

// Ladder is two paths, of the even and of the odd vertices, with rungs between them.
func Ladder(n int) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for v := 1; v < n; v++ {
			if v%2 == 1 {
				join(v-1, v)
			}
			if v > 1 {
				join(v-2, v)
			}
		}
	})
}

// Band joins the vertices that are at most width apart. It is an interval graph.
func Band(n, width int) *graph.Graph {
	return Of(n, func(join func(v, w int)) {
		for w := range n {
			for v := max(0, w-width); v < w; v++ {
				join(v, w)
			}
		}
	})
}

// Torus is a square grid whose opposite sides are joined.
func Torus(side int) *graph.Graph {
	return Of(side*side, func(join func(v, w int)) {
		for v := range side * side {
			join(v, v-v%side+(v+1)%side)
			join(v, (v+side)%(side*side))
		}
	})
}

// Queens joins the squares of a board that attack each other.
func Queens(side int) *graph.Graph {
	return Where(side*side, func(v, w int) bool {
		down, across := w/side-v/side, w%side-v%side
		return down == 0 || across == 0 || down == across || down == -across
	})
}

// Mycielski has no triangle, and yet needs the given number of colors, at least 2.
func Mycielski(colors int) *graph.Graph {
	g := Band(2, 1)
	for range colors - 2 {
		n, smaller := g.NumVertices(), g
		g = Of(2*n+1, func(join func(v, w int)) {
			for v := range n {
				join(n+v, 2*n)
			}
			for i := range smaller.NumEdges() {
				e := smaller.Edge(i)
				join(e.From, e.To)
				join(e.From, n+e.To)
				join(n+e.From, e.To)
			}
		})
	}
	return g
}
