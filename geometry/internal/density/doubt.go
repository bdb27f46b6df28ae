package density

import (
	"math"
	"slices"
)

// closeCall is the factor within which a comparison could as well have gone the other way.
// It is about √2, the change in all distances when half the points are left out.
const closeCall = 1.4

// Alternatives returns the other readings that the rules allow and the points make
// plausible. Each comes from deciding one close call the other way. The error is that
// of the budget.
func (r *Reader) Alternatives(likeliest Reading) (readings []Reading, err error) {
	defer catch(&err)
	add := func(reading Reading) {
		same := func(other Reading) bool { return slices.Equal(reading, other) }
		if !same(likeliest) && !slices.ContainsFunc(readings, same) {
			readings = append(readings, reading)
		}
	}
	for _, j := range r.closeCalls() {
		if labels, ok := r.read(j); ok {
			add(r.reading(labels))
		}
	}
	add(r.reading(r.otherBorders(likeliest)))
	if r.rules.K == 0 && r.rules.NoiseBeyond == 0 {
		add(r.reading(r.noiseAsCluster(likeliest)))
	}
	return readings, nil
}

// noiseAsCluster makes one more cluster of the noise, if there is enough of it. A cluster may
// be too sparse or too thin to show a peak.
func (h *Hierarchy) noiseAsCluster(reading Reading) []int32 {
	labels := h.labels(reading)
	noise := int32(0)
	for _, label := range labels {
		if label == none {
			noise++
		}
	}
	if noise <= fullWindow || negligible(noise, int32(len(labels))) {
		return labels
	}
	next := slices.Max(labels) + 1
	for p, label := range labels {
		if label == none {
			labels[p] = next
		}
	}
	return labels
}

// closeCalls returns the judgments that differ from the usual one in one close call. Those
// that cut the same valleys come first, because they share a dendrogram.
func (r *Reader) closeCalls() []judgment {
	var calls []judgment
	vary := func(change func(*judgment)) {
		j := r.usual
		change(&j)
		calls = append(calls, j)
	}
	// Gaps just short of clear are everywhere, so those are given only half the allowance.
	vary(func(j *judgment) { j.strictness /= closeCall })
	vary(func(j *judgment) { j.strictness *= closeCall * closeCall })
	if r.rules.NoiseBeyond == 0 { // or else trails do not count
		vary(func(j *judgment) { j.trails.keep = true })
		vary(func(j *judgment) { j.trails.eager = true })
	}

	if k := r.rules.K; k > 0 {
		vary(func(j *judgment) { j.keepMinor = true })
		if k > 1 && r.valleys.score(k-1)*closeCall > r.valleys.score(k-2) {
			vary(func(j *judgment) { j.runnerUp = true })
		}
		return calls
	}

	// A minor cluster may be noise, and a group that is barely negligible may be a cluster.
	vary(func(j *judgment) {
		j.sizes = func(size, typical int32) bool { return size >= typical/minorShare && !negligible(size, typical) }
	})
	vary(func(j *judgment) {
		j.sizes = func(size, typical int32) bool {
			return !negligible(size, int32(float64(typical)/(closeCall*closeCall)))
		}
	})
	if rival, ok := r.valleys.rival(r.usual.valleys); ok {
		vary(func(j *judgment) { j.valleys = rival })
	}
	if valleys := r.valleys.real(math.MaxInt); r.usual.crumbs && valleys > 0 {
		vary(func(j *judgment) {
			j.gapRule = gapRule{strictness: 1}
			j.valleys = valleys
		})
	}
	// A faint valley may be real if nothing else comes near it.
	lenient := r.valleys
	lenient.ripple /= closeCall * closeCall
	if other := lenient.real(math.MaxInt); other != r.usual.valleys {
		vary(func(j *judgment) { j.valleys = other })
	}
	return calls
}

// rival returns the number of valleys that stands out best after the chosen one, and
// reports whether that is a close call.
func (r ranking) rival(chosen int) (count int, ok bool) {
	best := 0.0
	for other := range r.above(r.ripple) + 1 {
		if other != chosen && r.drop(other) > best {
			count, best = other, r.drop(other)
		}
	}
	return count, best*closeCall > r.drop(chosen)
}

// otherBorders redraws the borders between clusters by distance instead of density: the
// denser points of each keep its label, and the other points go where the shortest steps
// lead, with a step across a border winning any close call. That changes nothing where
// clusters are well farther apart than their own points.
func (h *Hierarchy) otherBorders(reading Reading) []int32 {
	count := int(slices.Max(reading)) + 1
	labels := h.labels(reading)
	if count < 2 {
		return labels
	}
	links := slices.Clone(h.spanning)
	for i, e := range links {
		h.poll(1)
		if labels[e.a] != labels[e.b] && labels[e.a] != none && labels[e.b] != none {
			links[i].length /= closeCall
		}
	}

	sums, sizes := make([]float64, count), make([]float64, count) // for the mean core distances
	for p, label := range labels {
		if label != none {
			sums[label] += h.core[p]
			sizes[label]++
		}
	}
	for p, label := range labels {
		if label != none && h.core[p] > sums[label]/sizes[label]*(1+slack) {
			labels[p] = none
		}
	}
	h.flood(labels, byLength(links), math.Inf(1))
	for p := range labels {
		if reading[h.input[p]] == none {
			labels[p] = none
		}
	}
	return labels
}
