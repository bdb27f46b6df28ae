package tournament

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/olymp/olymp/internal/budget"
)

// The cheapest order of players is the linear ordering problem, or a minimum feedback
// arc set. The method is dynamic programming over subsets, with bounds.
//
// An order is built from the top. A prefix pays for the upsets among its own players,
// and for all wins of the rest over them. What is then left to pay does not depend on
// the order within the prefix, so only the cheapest order of each set is kept. Layer k
// holds the prefixes of k players, and the last layer the answer.
//
// Most of the 2ⁿ sets are never reached, because a prefix is dropped if:
//
//   - moving its last player higher up, or to the very end, is strictly cheaper; or
//   - its cost and a lower bound for the rest come to more than a known order costs.
//
// Neither drops a prefix of a cheapest order, so the search also sees whether there are
// two. The lower bound is a packing of 3-cycles, each of which must have an upset. The
// known order comes from a first pass that keeps only the most promising prefixes.

const (
	maxSearched = 64      // a set of players is one word
	maxPrefixes = 1 << 22 // all the sets of 22 players
	beamWidth   = 200     // of the first pass; enough to come very near the best order
)

// A prefix is the cheapest known order of a set of players at the top.
type prefix struct {
	set   uint64
	cost  int64
	bound int64 // the least that the rest can cost
	link
	tied bool // another order of the set costs the same
}

// A link is what it takes to trace a prefix back.
type link struct {
	parent int32 // the index in the layer before of the prefix without last
	last   uint8
}

// An orderSearch knows the players 0 to n-1 of one component.
type orderSearch struct {
	n        int
	all      uint64       // the set of them
	margins  [][]int64    // at [a][b], what is saved by ranking a above b and not below
	beatenBy []uint64     // the players with a positive margin over each
	paid     []subsetSums // the cost of ranking each player above a set
	lead     []subsetSums // the sum of each player's margins over a set
	packing  packing
}

// cheapestOrder returns an order of 0 to n-1 with the least total of costs[a][b] for a
// below b, and whether there is another. At most one of costs[a][b] and costs[b][a] is
// positive. An error is that of ctx, or [ErrBudget].
func cheapestOrder(ctx context.Context, costs [][]int64) (order []int, tied bool, err error) {
	work := budget.Unlimited(ctx)
	s, err := newOrderSearch(work, refined(costs))
	if err != nil {
		return nil, false, err
	}
	_, known, err := s.run(work, math.MaxInt64, true)
	if err != nil {
		return nil, false, err
	}
	order, best, err := s.run(budget.New(ctx, maxPrefixes, ErrBudget), known.cost, false)
	return order, best.tied, err
}

// refined returns costs in a smaller unit, as far as their sum lets, because the shares
// of a packing are whole numbers.
func refined(costs [][]int64) [][]int64 {
	const finest = 4096 // parts of the unit; rounding to those loses little of the bound
	var sum int64
	for _, cost := range slices.Concat(costs...) {
		sum += cost
	}
	scale := min(finest, math.MaxInt64/max(sum, 1))
	scaled := make([][]int64, len(costs))
	for a, row := range costs {
		for _, cost := range row {
			scaled[a] = append(scaled[a], cost*scale)
		}
	}
	return scaled
}

func newOrderSearch(work *budget.Budget, costs [][]int64) (*orderSearch, error) {
	cycles, err := packCycles(work, costs)
	if err != nil {
		return nil, err
	}
	n := len(costs)
	s := &orderSearch{n: n, all: 1<<n - 1, beatenBy: make([]uint64, n), packing: cycles}
	for a := range n {
		margins, against := make([]int64, n), make([]int64, n)
		for b := range n {
			against[b] = costs[b][a]
			margins[b] = costs[a][b] - costs[b][a]
			s.beatenBy[a] |= bit(against[b] > 0) << b
		}
		s.margins = append(s.margins, margins)
		s.paid = append(s.paid, newSubsetSums(against))
		s.lead = append(s.lead, newSubsetSums(margins))
	}
	return s, nil
}

// run builds the layers for orders that cost at most ceiling, and returns the cheapest
// order with its prefix. A narrow pass returns some order, usually a cheap one.
func (s *orderSearch) run(work *budget.Budget, ceiling int64, narrow bool) ([]int, prefix, error) {
	layer := []prefix{{bound: s.packing.total}}
	var history history
	for range s.n {
		next, err := s.extend(work, layer, history, ceiling, narrow)
		if err != nil {
			return nil, prefix{}, err
		}
		if narrow && len(next) > beamWidth {
			slices.SortStableFunc(next, func(p, q prefix) int { return cmp.Compare(p.cost+p.bound, q.cost+q.bound) })
			next = next[:beamWidth]
		}
		links := make([]link, len(next))
		for i, p := range next {
			links[i] = p.link
		}
		history = append(history, links)
		layer = next
	}
	order := history.appendUpward(nil, 0)
	slices.Reverse(order)
	return order, layer[0], nil
}

// extend returns the next layer.
func (s *orderSearch) extend(work *budget.Budget, layer []prefix, history history, ceiling int64, narrow bool) ([]prefix, error) {
	var next []prefix
	index := make(map[uint64]int32, len(layer)) // of each set in next
	var upward []int                            // the players of p, from its last up
	for i, p := range layer {
		if err := work.Poll(s.n); err != nil {
			return nil, err
		}
		rest := s.all &^ p.set
		candidates := rest
		// A narrow pass tries no moves upward, which could leave it with no prefix at all.
		if !narrow && p.set != 0 {
			upward = history.appendUpward(upward[:0], i)
			candidates &^= s.beatenBy[p.last]
		}
		for ; candidates != 0; candidates &= candidates - 1 {
			v := bits.TrailingZeros64(candidates)
			// A negative lead is what v would save by moving to the very end.
			if s.lead[v].of(rest) < 0 || s.gainsByRising(v, upward) {
				continue
			}
			longer := prefix{set: p.set | 1<<v, cost: p.cost + s.paid[v].of(rest), link: link{int32(i), uint8(v)}, tied: p.tied}
			longer.bound = p.bound - s.packing.through(v, p.set)
			if longer.cost+longer.bound > ceiling {
				continue
			}
			at, seen := index[longer.set]
			switch {
			case !seen:
				if err := work.Spend(1); err != nil {
					return nil, err
				}
				index[longer.set] = int32(len(next))
				next = append(next, longer)
			case longer.cost < next[at].cost:
				next[at] = longer
			case longer.cost == next[at].cost:
				// Choosing by player, and not by arrival, keeps the result independent of
				// the bounds, whose rounding may differ between processors.
				if longer.last > next[at].last {
					next[at].link = longer.link
				}
				next[at].tied = true
			}
		}
	}
	return next, nil
}

// gainsByRising reports whether it is cheaper to move v above the first few of upward.
func (s *orderSearch) gainsByRising(v int, upward []int) bool {
	margins := s.margins[v]
	var saved int64
	for _, passed := range upward {
		saved += margins[passed]
		if saved > 0 {
			return true
		}
	}
	return false
}

// A history has the links of each layer but the empty one.
type history [][]link

// appendUpward appends the players of prefix i of the last layer, from its last up.
func (h history) appendUpward(players []int, i int) []int {
	for _, links := range slices.Backward(h) {
		players = append(players, int(links[i].last))
		i = int(links[i].parent)
	}
	return players
}
