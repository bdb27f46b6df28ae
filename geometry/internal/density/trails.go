package density

import (
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
)

// Single linkage has one well-known weakness, chaining: a trail of stray points that brushes
// a cluster anywhere is joined to it whole, since the gap that should cut it off is no wider
// than some step inside the cluster. Its shape gives it away. A cluster that covers an area
// does not go on as a long thin line.

// slender is how many times longer than wide a run of points must be to lie along a line.
// Chance hardly strings a window of points so straight, and a gentle curve is that straight
// piece by piece.
const slender = 8.0

// A trailRule says which trails are noise. As a rule, those that hang loosely on a solid cluster.
type trailRule struct {
	keep  bool // none is
	eager bool // so are handles, and thin bodies that the number of clusters can spare
}

// A spread is the mean and the covariance of some points.
type spread struct {
	mean       plane.Point
	xx, xy, yy float64
}

// join returns the spread of two sets together, of which the other holds a share of the points.
func (s spread) join(other spread, share float64) spread {
	d, rest := other.mean.Minus(s.mean), 1-share
	return spread{
		mean: s.mean.Plus(d.Times(share)),
		xx:   rest*s.xx + share*(other.xx+rest*d.X*d.X),
		xy:   rest*s.xy + share*(other.xy+rest*d.X*d.Y),
		yy:   rest*s.yy + share*(other.yy+rest*d.Y*d.Y),
	}
}

// isRun reports whether points with a longest link lie along a line. They must reach well
// past that link, because one or two tight groups are always in line.
func (s spread) isRun(longestLink float64) bool {
	// The variances along and across the line are the eigenvalues of the covariance.
	mean, half := (s.xx+s.yy)/2, math.Hypot((s.xx-s.yy)/2, s.xy)
	along, across := mean+half, mean-half
	return along >= slender*slender*across && along > longestLink*longestLink
}

// countRuns sets d.inRuns. A run is a node of at least a full window that lies along a line.
func (d *dendrogram) countRuns(points []plane.Point) {
	counts := make([]int32, int(d.n)+len(d.merges))
	// A node's spread is needed only for its parent's, which therefore takes its place. Only a
	// merge of two points needs a new one.
	spreads := make([]spread, 0, d.n/3) // about so many, among random points
	place := make([]int32, len(d.merges))
	spreadOf := func(node int32) spread {
		if node < d.n {
			return spread{mean: points[node]}
		}
		return spreads[place[node-d.n]]
	}
	for i, m := range d.merges {
		d.poll(1)
		a, b := m.children[0], m.children[1]
		joined := spreadOf(a).join(spreadOf(b), float64(d.at(b).size)/float64(m.size))
		if last := max(a, b); last >= d.n {
			place[i] = place[last-d.n]
			spreads[place[i]] = joined
		} else {
			place[i] = int32(len(spreads))
			spreads = append(spreads, joined)
		}
		count := counts[a] + counts[b]
		if m.size >= fullWindow && joined.isRun(m.length) {
			count = m.size
		}
		counts[int(d.n)+i] = count
	}
	d.inRuns = counts
}

// thin reports whether a body is mostly runs.
func (d *dendrogram) thin(b body) bool { return d.inRuns[b.node] > b.size/2 }

// solid reports whether runs are a minor part of a body.
func (d *dendrogram) solid(b body) bool { return d.inRuns[b.node] <= b.size/minorShare }

// bulk returns a body without its trails.
//
// Down from the body, each node that holds most of it has a side branch, and the thin ones
// are trails. They stay if together they are negligible. They also stay if no step to them is
// a factor longer than those of the bulk: then the cluster merely has a handle.
func (d *dendrogram) bulk(whole body, factor float64) body {
	bulk := whole
	shed, longestStep := int32(0), 0.0
	for b := whole; b.size > 1; {
		d.poll(1)
		main, side := d.children(d.at(b.node))
		if main.size <= whole.size/2 {
			break
		}
		if d.thin(side) {
			bulk = main
			shed += side.size
			longestStep = max(longestStep, side.gap)
		}
		b = main
	}
	if negligible(shed, whole.size) || longestStep < factor*d.at(bulk.node).length {
		return whole
	}
	return bulk
}

// separate returns the bulks of the bodies, and the runs that hold none of those. If some
// bulk is not solid, runs are what clusters are made of, so it returns the bodies alone.
func (d *dendrogram) separate(bodies []body, factor float64) (bulks, trails []body) {
	holdsBulk := make([]bool, len(d.inRuns))
	for _, b := range bodies {
		bulk := d.bulk(b, factor)
		if !d.solid(bulk) {
			return bodies, nil
		}
		bulks = append(bulks, bulk)
		holdsBulk[bulk.node] = true
	}
	for i, m := range d.merges {
		d.poll(1)
		node := d.n + int32(i)
		if holdsBulk[m.children[0]] || holdsBulk[m.children[1]] {
			holdsBulk[node] = true
		}
		if !holdsBulk[node] && d.inRuns[node] == m.size {
			trails = append(trails, body{node: node, size: m.size})
		}
	}
	return bulks, trails
}

// withoutTrails returns the bodies that are to be clusters, and the trails that are noise.
// Where the caller has said what noise is, shape does not count.
func (r *Reader) withoutTrails(d *dendrogram, bodies []body, rule trailRule) (clusters, trails []body) {
	if r.rules.NoiseBeyond > 0 || rule.keep {
		return bodies, nil
	}
	if d.inRuns == nil {
		d.countRuns(r.points)
	}
	if !rule.eager {
		return d.separate(bodies, math.Sqrt(gridGap))
	}
	if rest := slices.DeleteFunc(slices.Clone(bodies), d.thin); len(rest) >= max(1, r.rules.K) {
		bodies = rest
	}
	return d.separate(bodies, 0)
}
