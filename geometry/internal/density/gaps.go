package density

import (
	"math"

	"github.com/olymp/olymp/internal/disjoint"
)

// The gap around a group is clear if its square is at least gridGap + loneGap/beyond times
// that of the longest link inside, where beyond counts the points on its smaller side.
const (
	// gridGap is the square of a grid's diagonal: a gap up to that is just a missing point.
	gridGap = 2.0

	// loneGap asks more of a few points. The tail of a cluster often leaves one point at
	// twice its longest link, seldom at three times, and hardly ever several.
	loneGap = 6.0

	// wideGap is a factor by which a gap leaves no doubt.
	wideGap = 2.0

	// fewestInGroup is the fewest points that show a spacing: two have only one link.
	fewestInGroup = 3
)

// A dendrogram is the history of single linkage within each piece. Nodes 0 to n-1 are the
// points, and each later one joins two earlier ones.
type dendrogram struct {
	watch
	n          int32
	merges     []merge // node n+i is merges[i]
	roots      []int32 // one for each piece
	resolution float64
	inRuns     []int32 // how many points of each node lie along lines, once countRuns has run
}

type merge struct {
	children [2]int32
	size     int32
	length   float64 // of the link that joined them, the longest inside
	core     float64 // the lesser core distance at the ends of that link
}

// newDendrogram joins the points of each piece, shortest link first. A piece is connected
// by h.tree but perhaps not by h.spanning, so it takes the links of both.
func (h *Hierarchy) newDendrogram(piece []int32) *dendrogram {
	n := len(h.points)
	d := &dendrogram{watch: h.watch, n: int32(n), merges: make([]merge, 0, n-1), resolution: h.resolution}
	sets := disjoint.New(n)
	node := make([]int32, n) // of each root in sets
	for p := range node {
		node[p] = int32(p)
	}
	join := func(e link) {
		h.poll(1)
		if piece[e.a] != piece[e.b] {
			return
		}
		a, b := sets.Find(int(e.a)), sets.Find(int(e.b))
		core := min(h.core[e.a], h.core[e.b])
		if !sets.Union(a, b) {
			// Where several links tie for a merge, as between two grids, the densest speaks for it.
			if last := &d.merges[node[a]-d.n]; e.length <= last.length*(1+slack) {
				last.core = min(last.core, core)
			}
			return
		}
		d.merges = append(d.merges, merge{
			children: [2]int32{node[a], node[b]},
			size:     int32(sets.Size(a)),
			length:   e.length,
			core:     core,
		})
		node[sets.Find(a)] = int32(n + len(d.merges) - 1)
	}
	extra := h.extra
	for _, e := range h.spanning {
		for len(extra) > 0 && extra[0].length < e.length {
			join(extra[0])
			extra = extra[1:]
		}
		join(e)
	}
	for _, e := range extra {
		join(e)
	}
	for p := range n {
		if sets.Find(p) == p {
			d.roots = append(d.roots, node[p])
		}
	}
	return d
}

// at returns a node. A point has size 1 and length 0.
func (d *dendrogram) at(node int32) merge {
	if node < d.n {
		return merge{size: 1}
	}
	return d.merges[node-d.n]
}

// A body is a node that may become a cluster.
type body struct {
	node, size int32
	principal  bool    // it is the largest in its piece
	gap        float64 // around it, if it is not a whole piece
}

// children returns the two nodes that a merge joins.
func (d *dendrogram) children(parent merge) (large, small body) {
	large = body{node: parent.children[0], size: d.at(parent.children[0]).size, gap: parent.length}
	small = body{node: parent.children[1], size: d.at(parent.children[1]).size, gap: parent.length}
	if large.size < small.size {
		return small, large
	}
	return large, small
}

// A gapRule says which groups are isolated.
type gapRule struct {
	strictness float64 // multiplies the square of the gap that is asked for

	// crumbs looks for many small groups. They count however small they are beside the
	// whole, and core distances, which reach past them, mean nothing.
	crumbs bool
}

// isolates reports whether the link of a parent is a clear gap around its child, in a whole
// of total points. It must also be wider than the density at its ends would explain.
func (d *dendrogram) isolates(rule gapRule, parent, child merge, total int32) bool {
	beyond := float64(min(child.size, total-child.size))
	needed := math.Sqrt(rule.strictness*(gridGap+loneGap/beyond)) * max(child.length, d.resolution)
	if !rule.crumbs {
		needed = max(needed, parent.core)
	}
	return parent.length >= needed*(1-slack)
}

// bodies returns the bodies of all the pieces. A node is replaced by the isolated groups
// in it if those that count hold most of its points, and so on down.
func (d *dendrogram) bodies(rule gapRule) []body {
	var bodies []body
	for _, root := range d.roots {
		largest := len(bodies)
		stack := []body{{node: root, size: d.at(root).size}}
		for len(stack) > 0 {
			b := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if groups := d.divide(b.node, rule); groups != nil {
				stack = append(stack, groups...)
				continue
			}
			bodies = append(bodies, b)
			if b.size > bodies[largest].size {
				largest = len(bodies) - 1
			}
		}
		bodies[largest].principal = true
	}
	return bodies
}

// divide returns the greatest isolated groups within a node, or nil if most of its points
// are in none that counts. It does not look inside those groups, so dividing them in turn
// visits no node twice.
func (d *dendrogram) divide(whole int32, rule gapRule) []body {
	total := d.at(whole).size
	if total <= fewestInGroup {
		return nil
	}
	var groups []body
	covered := int32(0)
	stack := []int32{whole}
	for len(stack) > 0 {
		d.poll(1)
		parent := d.at(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		large, small := d.children(parent)
		isolated := func(child body) bool { return d.isolates(rule, parent, d.at(child.node), total) }

		// A sparse group beside the bulk is a group too, if it is too large to be left over.
		if large.size > total/2 && small.size >= max(2, total/minorShare) && isolated(large) {
			groups = append(groups, large, small)
			covered += parent.size
			continue
		}
		for _, child := range [2]body{large, small} {
			switch {
			case child.size == 1:
			case !isolated(child):
				stack = append(stack, child.node)
			default:
				groups = append(groups, child)
				if d.counts(rule, child.size, total) {
					covered += child.size
				}
			}
		}
	}
	if covered <= total/2 {
		return nil
	}
	return groups
}

// counts reports whether an isolated group is large enough to be evidence of a division. Pairs
// are common by chance, so they count only among a handful of points.
func (d *dendrogram) counts(rule gapRule, size, total int32) bool {
	if rule.crumbs {
		return size >= fewestInGroup || d.n <= fullWindow
	}
	return size >= fewestInGroup && !negligible(size, total)
}

// negligible reports whether a group is below the square root of another's size, which is
// within the error of counting that one.
func negligible(size, beside int32) bool { return int64(size)*int64(size) < int64(beside) }

// longestLink returns the longest link inside any of the bodies.
func (d *dendrogram) longestLink(bodies []body) (length float64) {
	for _, b := range bodies {
		length = max(length, d.at(b.node).length)
	}
	return length
}

// within returns the largest part of a node that links of at most a length join.
func (d *dendrogram) within(whole int32, length float64) int32 {
	largest := int32(none)
	stack := []int32{whole}
	for len(stack) > 0 {
		d.poll(1)
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if m := d.at(node); m.length > length {
			stack = append(stack, m.children[:]...)
		} else if largest == none || m.size > d.at(largest).size {
			largest = node
		}
	}
	return largest
}

// label returns for each point the index of the body that holds it, or none.
func (d *dendrogram) label(bodies []body) []int32 {
	labels := make([]int32, int(d.n)+len(d.merges))
	for node := range labels {
		labels[node] = none
	}
	for i, b := range bodies {
		labels[b.node] = int32(i)
	}
	for node := int32(len(labels)) - 1; node >= d.n; node-- {
		d.poll(1)
		if labels[node] != none {
			for _, child := range d.at(node).children {
				labels[child] = labels[node]
			}
		}
	}
	return labels[:d.n]
}
