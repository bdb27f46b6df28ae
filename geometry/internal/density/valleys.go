package density

import (
	"math"
	"slices"
	"sort"

	"github.com/olymp/olymp/internal/disjoint"
	"github.com/olymp/olymp/internal/radix"
)

const (
	// ripple is about the best score that chance gives a valley in one even cloud of a
	// hundred points, with a full window. A drop in the ranking counts only down to it.
	ripple = 0.25

	// certain is a score that chance hardly gives in any shape. A drop counts only from it,
	// so that a very distant cluster does not hide the valleys between near ones.
	certain = 6.0

	// leastDrop is the factor by which the scores must drop for there to be valleys at all.
	leastDrop = 2.0
)

// A ranking is the valleys of a hierarchy, the best first.
type ranking struct {
	links  []int32   // where in Hierarchy.tree each is
	scores []float64 // falling
	ripple float64   // the constant of that name, for these points
}

// scoreValleys scores each link of the tree as a valley.
//
// The prominence of a group at a level is its depth, the mean of log(level / core
// distance), times the fourth root of its size. That is the square root of its width in
// points: a valley crosses a group, so the evidence for it grows with the width and not
// with the area. A group is at least as prominent as any of its parts once was, and one
// below minSize is not at all. A valley scores the lesser prominence of its two sides.
func (h *Hierarchy) scoreValleys(minSize int) []float64 {
	type group struct{ logCores, prominence float64 }
	groups := make([]group, len(h.points))
	for i, core := range h.core {
		groups[i].logCores = math.Log(core / h.resolution)
	}
	sets := disjoint.New(len(h.points))
	prominence := func(root int, level float64) float64 {
		if sets.Size(root) < minSize {
			return 0
		}
		size := float64(sets.Size(root))
		depth := math.Log(level/h.resolution) - groups[root].logCores/size
		return max(groups[root].prominence, depth*fourthRoot(size))
	}

	scores := make([]float64, len(h.tree))
	for i, e := range h.tree {
		h.poll(1)
		a, b := sets.Find(int(e.a)), sets.Find(int(e.b))
		ofA, ofB := prominence(a, h.level(e)), prominence(b, h.level(e))
		scores[i] = min(ofA, ofB)
		joined := group{groups[a].logCores + groups[b].logCores, max(ofA, ofB)}
		sets.Union(a, b)
		groups[sets.Find(a)] = joined
	}
	return scores
}

// rankValleys ranks the links of the tree, but those between copies.
//
// Most links score nothing, and matter only if K asks for more clusters than there are peaks.
// They rank by length, but those that cut off a negligible part come last, and the smallest
// parts last of all. That keeps an outlier from being a cluster, unless it cannot be noise.
func (h *Hierarchy) rankValleys(rules Rules) ranking {
	n := int32(len(h.points))
	minSize := max(rules.MinSize, fewestInGroup)
	fairPart := max(int32(rules.MinSize), int32(math.Ceil(math.Sqrt(float64(n)))))
	if math.IsInf(rules.NoiseBeyond, 1) && rules.MinSize <= 1 {
		minSize, fairPart = 1, 1
	}
	scores := h.scoreValleys(minSize)

	// Without K, no valley is cut that scores less than a fraction of the ripple.
	least := 0.0
	if rules.K == 0 {
		least = ripple / (closeCall * closeCall)
	}
	var links []int32
	for i, e := range h.tree {
		h.poll(1)
		if e.length > 0 && scores[i] >= least {
			links = append(links, int32(i))
		}
	}
	// The sort by key keeps this order, the longest first, among equals.
	lengths := radix.KeysFunc(len(links), func(i int) uint64 { return ^radix.FloatKey(h.tree[links[i]].length) })
	unsorted := slices.Clone(links)
	for k, i := range radix.Order(lengths) {
		h.poll(1)
		links[k] = unsorted[i]
	}
	var under []int32 // the size of each subtree
	if rules.K > 0 {
		_, under = h.hang(h.tree)
	}
	// A key holds the score, in steps so that rounding does not tell equal ones apart, then the
	// part that is cut off. Both fall as the key rises.
	keys := radix.KeysFunc(len(links), func(i int) uint64 {
		key := uint64(min(scores[links[i]]/slack+0.5, math.MaxUint32)) << 32
		if e := h.tree[links[i]]; under != nil {
			part := min(under[e.a], under[e.b])
			key |= uint64(min(part, n-part, fairPart))
		}
		return ^key
	})
	h.poll(len(links))
	order := radix.Order(keys)

	// Chance scores grow as the error of a count does when the window shrinks, and with the
	// logarithm of the number of tries.
	tries := max(1, math.Log(float64(n))/math.Log(100))
	r := ranking{ripple: ripple * math.Sqrt(fullWindow/float64(h.window)) * tries}
	for _, i := range order {
		h.poll(1)
		r.links = append(r.links, links[i])
		r.scores = append(r.scores, scores[links[i]])
	}
	return r
}

func fourthRoot(x float64) float64 { return math.Sqrt(math.Sqrt(x)) }

// score returns the score of the valley of a rank, or 0 if there is none.
func (r ranking) score(rank int) float64 {
	if rank >= len(r.scores) {
		return 0
	}
	return r.scores[rank]
}

// above returns how many valleys score more than a bound.
func (r ranking) above(bound float64) int {
	return sort.Search(len(r.scores), func(rank int) bool { return r.scores[rank] <= bound })
}

// drop returns how well the first count valleys stand out: the factor by which the scores
// fall after them. Chance scores lie closer together down the ranking, so a later drop
// weighs more, as a larger group does.
func (r ranking) drop(count int) float64 {
	next := max(r.score(count), r.ripple)
	if count == 0 {
		return min(leastDrop, certain/next)
	}
	return math.Pow(min(r.scores[count-1], certain)/next, fourthRoot(float64(count)))
}

// real returns how many valleys stand out best, of at most a limit.
func (r ranking) real(limit int) int {
	best := 0
	for count := range min(limit, r.above(r.ripple)) + 1 {
		if r.drop(count) > r.drop(best) {
			best = count
		}
	}
	return best
}

// plausible returns the most valleys that stand out enough to be taken on their own.
func (r ranking) plausible() int {
	count := r.above(r.ripple)
	for count > 0 && r.drop(count) < leastDrop {
		count--
	}
	return count
}

// pieces returns the sets that are left when some links of the tree are cut, as a number
// for each point.
func (h *Hierarchy) pieces(cuts []int32) []int32 {
	piece := make([]int32, len(h.points))
	if len(cuts) == 0 {
		return piece
	}
	isCut := make([]bool, len(h.tree))
	for _, i := range cuts {
		isCut[i] = true
	}
	sets := disjoint.New(len(h.points))
	for i, e := range h.tree {
		h.poll(1)
		if !isCut[i] {
			sets.Union(int(e.a), int(e.b))
		}
	}
	for p := range piece {
		piece[p] = int32(sets.Find(p))
	}
	return piece
}
