package density

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// minorShare is how many times smaller than the others a group must be for it to be as
// likely noise as a cluster.
const minorShare = 4

// Rules are what the caller knows. A zero field is found from the data.
type Rules struct {
	K           int     // the number of clusters
	MinSize     int     // the fewest points in one
	NoiseBeyond float64 // the longest step that links a point to a cluster
}

// A Reading gives each point, by its index in the input, the number of its cluster, or -1
// for noise. Clusters are numbered from 0 in the order of their first points.
type Reading []int32

// A Reader reads the clusters of a hierarchy under some rules. It is not safe for
// concurrent use.
type Reader struct {
	*Hierarchy
	rules   Rules
	valleys ranking
	usual   judgment

	// The last dendrogram, which most judgments share, and the cuts that it is for.
	cached     *dendrogram
	cachedCuts []int32
}

// A judgment is one way to decide all that could be close.
type judgment struct {
	gapRule
	valleys   int  // how many are real
	runnerUp  bool // the last valley that is cut gives way to the next
	sizes     sizeRule
	trails    trailRule
	keepMinor bool // a minor body beyond the first K joins a cluster instead of being noise
}

// A sizeRule says whether a body is large enough, beside a typical one, to be a cluster.
type sizeRule func(size, typical int32) bool

func notNegligible(size, typical int32) bool { return !negligible(size, typical) }

// NewReader ranks the valleys under the rules. The error is that of the hierarchy's budget.
func NewReader(h *Hierarchy, rules Rules) (_ *Reader, err error) {
	defer catch(&err)
	r := &Reader{Hierarchy: h, rules: rules, valleys: h.rankValleys(rules)}
	r.usual = r.usualJudgment()
	return r, nil
}

// usualJudgment decides at what scale the clusters are. Many tiny groups may be the clusters,
// or only the grain of a few large ones, as when each point was measured several times.
func (r *Reader) usualJudgment() judgment {
	j := judgment{gapRule: gapRule{strictness: 1}, valleys: r.valleys.real(math.MaxInt), sizes: notNegligible}
	whole := r.dendrogram(nil)
	count := func(rule gapRule) int { return len(r.large(whole.bodies(rule), notNegligible)) }

	// They are the grain if wide gaps divide the points. More than √n valleys would leave
	// negligible pieces.
	if count(gapRule{strictness: wideGap * wideGap / gridGap}) > 1 {
		j.valleys = r.valleys.real(int(math.Sqrt(float64(len(r.points)))))
		return j
	}
	// Groups that are smaller than the window make no valleys, so only their gaps show them.
	// They are the grain all the same if K is far below their number.
	crumbs := gapRule{strictness: wideGap * wideGap, crumbs: true}
	if found := count(crumbs); found > j.valleys+1 && (r.rules.K == 0 || r.rules.K >= found/2) {
		j.gapRule = crumbs
		j.valleys = 0
	}
	return j
}

// Read returns the likeliest reading. It reports false if it finds no K clusters of
// MinSize points. K must be at most [Hierarchy.Distinct]. The error is that of the budget.
func (r *Reader) Read() (_ Reading, ok bool, err error) {
	defer catch(&err)
	labels, ok := r.read(r.usual)
	if !ok {
		return nil, false, nil
	}
	return r.reading(labels), true, nil
}

// read labels the points under a judgment.
func (r *Reader) read(j judgment) (labels []int32, ok bool) {
	var d *dendrogram
	var bodies []body
	if r.rules.K == 0 {
		d, bodies = r.bodies(j, j.valleys)
		bodies = r.large(bodies, j.sizes)
	} else {
		d, bodies = r.atLeastK(j)
		if len(bodies) < r.rules.K {
			return nil, false
		}
	}

	// Unless the rules say how far, a leftover point may take any step that a body does.
	reach := cmp.Or(r.rules.NoiseBeyond, d.longestLink(bodies))

	// Trails take in leftover points as clusters do, and then they are all noise.
	bodies, trails := r.withoutTrails(d, bodies, j.trails)
	labels = d.label(slices.Concat(bodies, trails))
	r.flood(labels, r.spanning, reach)
	for p, label := range labels {
		if int(label) >= len(bodies) {
			labels[p] = none
		}
	}
	if r.rules.K > 0 && len(bodies) > r.rules.K {
		r.mergeNearest(labels, len(bodies), r.rules.K)
	}
	return labels, true
}

// dendrogram returns that of the pieces which some cuts leave.
func (r *Reader) dendrogram(cuts []int32) *dendrogram {
	if r.cached == nil || !slices.Equal(cuts, r.cachedCuts) {
		r.cached = nil // so that the old one need not stay in memory beside the new
		r.cached = r.newDendrogram(r.pieces(cuts))
		r.cachedCuts = cuts
	}
	return r.cached
}

// bodies cuts a number of valleys, and returns the bodies of the pieces. Under NoiseBeyond, a
// body shrinks to the largest part that such steps hold together.
func (r *Reader) bodies(j judgment, valleys int) (*dendrogram, []body) {
	cuts := r.valleys.links[:valleys]
	if j.runnerUp && 0 < valleys && valleys < len(r.valleys.links) {
		cuts = slices.Clone(cuts)
		cuts[valleys-1] = r.valleys.links[valleys]
	}
	d := r.dendrogram(cuts)
	bodies := d.bodies(j.gapRule)
	if r.rules.NoiseBeyond > 0 {
		for i, b := range bodies {
			bodies[i].node = d.within(b.node, r.rules.NoiseBeyond)
			bodies[i].size = d.at(bodies[i].node).size
		}
	}
	return d, bodies
}

// large sorts bodies by falling size, and returns the first ones, which are large enough to
// be clusters. A typical body is that of the median point.
func (r *Reader) large(bodies []body, enough sizeRule) []body {
	slices.SortStableFunc(bodies, func(a, b body) int { return cmp.Compare(b.size, a.size) })
	if r.rules.MinSize > 0 {
		return bodies[:sort.Search(len(bodies), func(i int) bool { return int(bodies[i].size) < r.rules.MinSize })]
	}
	var total, seen, typical int32
	for _, b := range bodies {
		total += b.size
	}
	for _, b := range bodies {
		typical = b.size
		seen += b.size
		if seen >= total-seen {
			break
		}
	}
	return bodies[:sort.Search(len(bodies), func(i int) bool { return !enough(bodies[i].size, typical) })]
}

// atLeastK returns K bodies or a few more, largest first, or fewer if it fails. In order of
// preference they come from the real valleys and the gaps, from plausible valleys, from
// small isolated groups, and from any valleys.
func (r *Reader) atLeastK(j judgment) (*dendrogram, []body) {
	k := r.rules.K
	plausible := max(j.valleys, r.valleys.plausible())
	try := func(valleys int) (*dendrogram, []body) {
		d, bodies := r.bodies(j, valleys)
		chosen := slices.Clip(r.large(bodies, j.sizes))
		if valleys < plausible || r.rules.MinSize > 0 {
			return d, chosen
		}
		longest := d.longestLink(chosen)
		for _, b := range bodies[len(chosen):] {
			distinct := b.size >= fewestInGroup && b.gap >= wideGap*longest
			if len(chosen) < k && (b.principal || distinct) {
				chosen = append(chosen, b)
			}
		}
		return d, chosen
	}

	// Each piece has a principal body, so the most valleys give K, MinSize aside.
	fewest, most := min(j.valleys, k-1), max(plausible, k-1)
	d, bodies := try(fewest)
	if len(bodies) < k && fewest < most {
		more := sort.Search(most-fewest-1, func(i int) bool {
			_, bodies := try(fewest + 1 + i)
			return len(bodies) >= k
		})
		d, bodies = try(fewest + 1 + more)
	}
	// Of the surplus, minor bodies are left over, and the caller merges the rest.
	for len(bodies) > k && !j.keepMinor && bodies[len(bodies)-1].size < bodies[k-1].size/minorShare {
		bodies = bodies[:len(bodies)-1]
	}
	return d, bodies
}
