package scheduling

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// scanBins packs by looking at every bin for every item.
func scanBins(p Packer[int8], sizes []int8, fullest bool) Packing[int8] {
	order := make([]int, len(sizes))
	for i := range order {
		order[i] = i
	}
	if p.Decreasing {
		slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(sizes[j], sizes[i]) })
	}
	var packing Packing[int8]
	bins := make([][]int, cmp.Or(p.Bins, len(sizes)))
	for _, i := range order {
		chosen := -1
		for b, bin := range bins {
			fits := sumOf(sizes, bin)+int(sizes[i]) <= int(p.Capacity)
			if fits && (chosen < 0 || fullest && sumOf(sizes, bin) > sumOf(sizes, bins[chosen])) {
				chosen = b
			}
		}
		if chosen < 0 {
			packing.Unpacked = append(packing.Unpacked, i)
			continue
		}
		bins[chosen] = append(bins[chosen], i)
	}
	for _, bin := range bins {
		if len(bin) > 0 {
			packing.Bins = append(packing.Bins, bin)
			packing.Loads = append(packing.Loads, int8(sumOf(sizes, bin)))
		}
	}
	slices.Sort(packing.Unpacked)
	return packing
}

func TestPackerMatchesAScanOfTheBins(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		p := Packer[int8]{
			Capacity:   rapid.SampledFrom([]int8{0, 7, 12, 30, 127}).Draw(t, "capacity"),
			Bins:       rapid.SampledFrom([]int{0, 0, 1, 4}).Draw(t, "bins"),
			Decreasing: rapid.Bool().Draw(t, "decreasing"),
		}
		size := rapid.OneOf(rapid.Int8Range(0, p.Capacity), amount)
		sizes := drawN(t, size, rapid.IntRange(0, 30).Draw(t, "n"), 40, "sizes")
		first, err := p.FirstFit(sizes)
		require.NoError(t, err)
		require.Equal(t, scanBins(p, sizes, false), first)
		best, err := p.BestFit(sizes)
		require.NoError(t, err)
		require.Equal(t, scanBins(p, sizes, true), best)
	})
}

func TestPackingAtTheEndOfUint64(t *testing.T) {
	p := Packer[uint64]{Capacity: math.MaxUint64, Bins: math.MaxInt}
	sizes := []uint64{0, math.MaxUint64, 1, 0, math.MaxUint64 - 1}
	for _, pack := range []func([]uint64) (Packing[uint64], error){p.FirstFit, p.BestFit} {
		got, err := pack(sizes)
		require.NoError(t, err)
		require.Equal(t, [][]int{{0, 1, 3}, {2, 4}}, got.Bins)
	}
}
