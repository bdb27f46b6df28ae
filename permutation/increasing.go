package permutation

import (
	"cmp"
	"sort"
)

// The method is patience sorting. Each value in turn goes on the first pile whose top
// is not less than it, or starts a new pile after the last. Invariant: tops[k] is the
// least value that ends an increasing subsequence of k+1 values so far. So the tops
// increase, bisection finds the pile, and there are as many piles as the longest
// subsequence has values.

// LongestIncreasing returns the indices, in ascending order, of a longest subsequence
// of values in which each is less than the next. As in [cmp.Less], a NaN is the least
// value. No values give no indices.
//
// Ties: each index is the greatest that any longest subsequence has in its place.
//
// It takes O(n log k) time for a result of length k.
func LongestIncreasing[E cmp.Ordered](values []E) []int {
	piles := make([]int, len(values))
	tops := make([]E, 0, len(values))
	start := 0 // the first value that is on no pile yet
	for start < len(values) {
		if len(tops) == 0 || cmp.Less(tops[len(tops)-1], values[start]) {
			piles[start] = len(tops) // values that only rise need no search
			tops = append(tops, values[start])
			start++
			continue
		}

		// Placing a value lowers one top or adds one, so it moves the pile of a later
		// value by at most one, and only up. A whole batch can thus be searched at once.
		var batch [batchSize]E
		count := copy(batch[:], values[start:])
		guesses := searchBatch(tops, &batch)
		for k, value := range batch[:count] {
			pile := guesses[k]
			for pile < len(tops) && cmp.Less(tops[pile], value) {
				pile++
			}
			piles[start+k] = pile
			if pile == len(tops) {
				tops = append(tops, value)
			} else {
				tops[pile] = value
			}
		}
		start += count
	}
	return traceBack(piles, len(tops))
}

// LongestIncreasingFunc is [LongestIncreasing] for a subsequence in which precedes(a, b)
// holds of each value a and the next, b. The function must be the < or the ≤ of some
// order of the values. So a <= b allows equal values, and a > b finds a decreasing
// subsequence.
func LongestIncreasingFunc[E any](values []E, precedes func(a, b E) bool) []int {
	piles := make([]int, len(values))
	var tops []E
	for i, value := range values {
		pile := sort.Search(len(tops), func(k int) bool { return !precedes(tops[k], value) })
		piles[i] = pile
		if pile == len(tops) {
			tops = append(tops, value)
		} else {
			tops[pile] = value
		}
	}
	return traceBack(piles, len(tops))
}

// batchSize is how many bisections run side by side. Each step of one waits for the step
// before, and the processor fills that time with the others.
const batchSize = 4

// searchBatch returns for each value how many tops are less than it. It has no branch on
// a comparison, which the processor would guess wrong half of the time.
func searchBatch[E cmp.Ordered](tops []E, values *[batchSize]E) [batchSize]int {
	// Invariant: the answers are in [a, a+count), [b, b+count), and so on.
	var a, b, c, d int
	count := len(tops) + 1
	for count > 1 {
		half := count >> 1
		probes := tops[half-1:]
		a += half & maskIfLess(probes[a], values[0])
		b += half & maskIfLess(probes[b], values[1])
		c += half & maskIfLess(probes[c], values[2])
		d += half & maskIfLess(probes[d], values[3])
		count -= half
	}
	return [batchSize]int{a, b, c, d}
}

// maskIfLess returns all ones if x is less than y, and otherwise 0.
func maskIfLess[E cmp.Ordered](x, y E) int {
	less := 0
	if cmp.Less(x, y) {
		less = 1
	}
	return -less
}

// traceBack returns one index from each of the piles, given the pile of every index.
// The last index of pile k-1 before a value of pile k was the top that the value passed
// over, so it may precede that value.
func traceBack(piles []int, length int) []int {
	chosen := make([]int, length)
	pile := length - 1
	for i := len(piles) - 1; pile >= 0; i-- {
		if piles[i] == pile {
			chosen[pile] = i
			pile--
		}
	}
	return chosen
}
