package density

import (
	"math"
	"slices"

	"github.com/olymp/olymp/internal/disjoint"
)

// none is the label of a point in no cluster.
const none = -1

// flood gives each point without a label the one that the shortest steps bring to it, if
// none of them is beyond a reach. It is Kruskal's method, but never joins two sets that have
// labels. The links come shortest first.
func (w watch) flood(labels []int32, links []link, reach float64) {
	if !slices.Contains(labels, none) {
		return
	}
	// Invariant: the label of a set is that of its root.
	sets := disjoint.New(len(labels))
	for _, e := range links {
		w.poll(1)
		if e.length > reach {
			break
		}
		a, b := sets.Find(int(e.a)), sets.Find(int(e.b))
		if labels[a] != none && labels[b] != none {
			continue
		}
		label := max(labels[a], labels[b])
		sets.Union(a, b)
		labels[sets.Find(a)] = label
	}
	for p := range labels {
		labels[p] = labels[sets.Find(p)]
	}
}

// mergeNearest gives one label to the clusters with the narrowest gaps between them, until
// k are left of count.
func (h *Hierarchy) mergeNearest(labels []int32, count, k int) {
	// Noise may lie between two clusters, so it counts with the nearer.
	owners := slices.Clone(labels)
	h.flood(owners, h.spanning, math.Inf(1))
	clusters := disjoint.New(count)
	for _, e := range h.spanning {
		h.poll(1)
		if count > k && clusters.Union(int(owners[e.a]), int(owners[e.b])) {
			count--
		}
	}
	for p, label := range labels {
		if label != none {
			labels[p] = int32(clusters.Find(int(label)))
		}
	}
}

// reading puts labels in the order of the input, and numbers them by first appearance.
func (h *Hierarchy) reading(labels []int32) Reading {
	h.poll(len(labels))
	reading := make(Reading, len(labels))
	for p, label := range labels {
		reading[h.input[p]] = label
	}
	numbers := slices.Repeat([]int32{none}, int(slices.Max(labels))+1)
	next := int32(0)
	for i, label := range reading {
		if label == none {
			continue
		}
		if numbers[label] == none {
			numbers[label] = next
			next++
		}
		reading[i] = numbers[label]
	}
	return reading
}

// labels undoes the order of [Hierarchy.reading].
func (h *Hierarchy) labels(reading Reading) []int32 {
	labels := make([]int32, len(reading))
	for p := range labels {
		labels[p] = reading[h.input[p]]
	}
	return labels
}
