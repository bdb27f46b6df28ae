package scheduling

import (
	"fmt"
	"math/bits"
	"slices"
	"sort"

	"github.com/olymp/olymp/internal/budget"
)

// A knapsack is the state of the dynamic program of Nemhauser and Ullmann, with the
// bound of Dantzig.
//
// Items are decided one at a time, from the greatest value per size down. Of the sets
// of decided items, only the frontier is kept: those that are worth more than every set
// of no greater size. In any solution, a set that is dropped can be swapped for the one
// that dominates it. So the frontier rises in both size and value, and the next one is a
// merge of two copies of it, with and without the next item.
//
// A set is also dropped if it could not reach the value of a known solution even by
// taking a fraction of an item.
type knapsack struct {
	items    []totals
	prefix   []totals // prefix[k] is the sum of items[:k]
	capacity uint64
	known    uint64  // the value of some set that fits
	traces   []trace // one for each item that is decided
	work     *budget.Budget
}

// bestSet returns the places of the best set of items, which are by falling value per size.
func bestSet(work *budget.Budget, items []totals, capacity uint64) ([]int, error) {
	k := knapsack{items: items, capacity: capacity, work: work}
	if err := k.prepare(); err != nil {
		return nil, err
	}
	frontier := []totals{{}}
	var spare []totals
	for i := range items {
		if err := k.work.Spend(len(frontier)); err != nil {
			return nil, err
		}
		spare = k.merge(spare[:0], frontier, i)
		if len(spare) > maxFrontier {
			return nil, fmt.Errorf("%w: a knapsack needs more than %d partial sets at once", ErrBudget, maxFrontier)
		}
		frontier, spare = spare, frontier
		if k.perfect(frontier[len(frontier)-1]) {
			break // the other items could only tie with it, and lose the tie
		}
	}

	// The last set of the frontier is the best. Follow it back through the merges.
	var chosen []int
	place := len(frontier) - 1
	for i, steps := range slices.Backward(k.traces) {
		if err := k.work.Poll(4 * len(steps)); err != nil {
			return nil, err
		}
		source, taken := steps.origin(place)
		if taken {
			chosen = append(chosen, i)
		}
		place = source
	}
	return chosen, nil
}

// prepare sums the items, finds a first solution greedily, and trims the capacity.
func (k *knapsack) prepare() error {
	k.prefix = make([]totals, len(k.items)+1)
	k.traces = make([]trace, 0, len(k.items))
	room := k.capacity
	var unit uint64 // the greatest common divisor of the sizes
	for i, item := range k.items {
		if err := k.work.Poll(1); err != nil {
			return err
		}
		unit = gcd(item.size, unit)
		k.prefix[i+1] = k.prefix[i].plus(item)
		if item.size <= room {
			room -= item.size
			k.known += item.value
		}
	}
	// No set can use the rest of the capacity. Without it the bound is tighter, and a
	// perfect fit is possible.
	if unit > 0 {
		k.capacity -= k.capacity % unit
	}
	return k.work.Poll(1)
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// merge appends to next the frontier that follows once item i is decided. It stops
// early if that grows beyond maxFrontier.
func (k *knapsack) merge(next, frontier []totals, i int) []totals {
	item := k.items[i]
	fitting := sort.Search(len(frontier), func(s int) bool { return frontier[s].size > k.capacity-item.size })
	next = slices.Grow(next, min(len(frontier)+fitting, maxFrontier+1))
	steps := newTrace(len(frontier) + fitting)
	k.traces = append(k.traces, steps)

	var without, with int // how much of each copy has been read
	var greatest uint64   // among the sets read
	split := len(k.items)
	for (without < len(frontier) || with < fitting) && len(next) <= maxFrontier {
		// The smaller set comes first, then the more valuable, then the one without the item.
		var set totals
		taken := with < fitting
		if taken {
			set = frontier[with].plus(item)
			taken = without == len(frontier) || set.precedes(frontier[without])
		}
		step := uint(without + with)
		var flags uint8
		if taken {
			flags = stepTaken
			with++
		} else {
			set = frontier[without]
			without++
		}

		if set.value > greatest || step == 0 { // the first may be worth 0
			greatest = set.value
			if !k.fits(set, i+1, split) {
				split = k.splitItem(set, i+1, split)
			}
			if k.promising(set, i+1, split) {
				flags |= stepKept
				next = append(next, set)
			}
		}
		steps.mark(step, flags)
	}
	return next
}

func (t totals) precedes(other totals) bool {
	return t.size < other.size || t.size == other.size && t.value > other.value
}

// fits reports whether items[from:split] fit beside set.
func (k *knapsack) fits(set totals, from, split int) bool {
	return k.prefix[split].size-k.prefix[from].size <= k.capacity-set.size
}

// splitItem returns the greatest split up to most for which items[from:split] fit
// beside set.
func (k *knapsack) splitItem(set totals, from, most int) int {
	return from + sort.Search(most-from, func(n int) bool { return !k.fits(set, from, from+n+1) })
}

// promising reports whether set can still reach the known value, if items[from:split]
// and a part of items[split] fill the room beside it. No real choice does better. The
// whole items alone are a solution, which may become the known one.
func (k *knapsack) promising(set totals, from, split int) bool {
	value := set.value + (k.prefix[split].value - k.prefix[from].value)
	if value >= k.known {
		k.known = value
		return true
	}
	if split == len(k.items) {
		return false
	}
	room := k.capacity - set.size - (k.prefix[split].size - k.prefix[from].size)
	part := k.items[split]
	return !isProductLess(room, part.value, k.known-value, part.size)
}

// perfect reports whether set fills the knapsack, and is worth as much as the best choice
// of whole items and fractions. Then no set is worth more, and no smaller set as much.
func (k *knapsack) perfect(set totals) bool {
	if set.size < k.capacity {
		return false
	}
	split := k.splitItem(totals{}, 0, len(k.items))
	whole := k.prefix[split]
	if split == len(k.items) || set.value < whole.value {
		return false
	}
	part := k.items[split]
	return compareProducts(k.capacity-whole.size, part.value, set.value-whole.value, part.size) == 0
}

// compareProducts compares a×b with c×d.
func compareProducts(a, b, c, d uint64) int {
	switch {
	case isProductLess(a, b, c, d):
		return -1
	case isProductLess(c, d, a, b):
		return 1
	}
	return 0
}

// isProductLess reports whether a×b < c×d.
func isProductLess(a, b, c, d uint64) bool {
	leftHigh, leftLow := bits.Mul64(a, b)
	rightHigh, rightLow := bits.Mul64(c, d)
	return leftHigh < rightHigh || leftHigh == rightHigh && leftLow < rightLow
}
