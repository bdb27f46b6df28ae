package scheduling

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMaxDisjointMatchesExhaustiveSearch(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ivs, gap := draw(t, interval, "ivs"), spacing.Draw(t, "gap")
		ends := map[int][]int8{} // by the size of the set
		for seq := range sequences(len(ivs), apart(ivs, gap)) {
			if len(seq) > 0 {
				ends[len(seq)] = append(ends[len(seq)], ivs[seq[len(seq)-1]].End)
			}
		}
		early, err := MaxDisjoint(ivs, gap)
		require.NoError(t, err)
		late, err := MaxDisjointLatest(ivs, gap)
		require.NoError(t, err)
		for _, got := range [][]int{early, late} {
			require.Len(t, got, len(ends))
			requireSequence(t, got, apart(ivs, gap))
		}
		for k, i := range early {
			require.Equal(t, slices.Min(ends[k+1]), ivs[i].End)
		}
		if n := len(late); n > 0 {
			require.Equal(t, slices.Max(ends[n]), ivs[late[n-1]].End)
		}
	})
}

// Most of these intervals enclose others, and many share a start or an end, or are empty.
func TestMaxDisjointOnACrowdedScheduleKeepsItsTies(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		ivs, gap, span := make([]Interval[int], 1+r.IntN(200)), r.IntN(2), 1+r.IntN(60)
		for i := range ivs {
			start := r.IntN(span) - 20
			ivs[i] = Interval[int]{start, start + r.IntN(25)}
		}
		var want []int
		for free := math.MinInt; ; {
			next := -1 // of those that fit, the first to end, and an empty one after the others
			for i, iv := range ivs {
				if iv.Start < free || slices.Contains(want, i) {
					continue
				}
				if next < 0 || iv.End < ivs[next].End || iv.End == ivs[next].End && ivs[next].Len() == 0 && iv.Len() > 0 {
					next = i
				}
			}
			if next < 0 {
				break
			}
			want = append(want, next)
			free = ivs[next].End + gap
		}
		got, err := MaxDisjoint(ivs, gap)
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

func TestMaxDisjointTies(t *testing.T) {
	ivs := []iv8{{5, 5}, {4, 5}, {3, 5}, {6, 7}, {6, 9}, {5, 9}}
	early, err := MaxDisjoint(ivs, 0)
	require.NoError(t, err)
	require.Equal(t, []int{1, 0, 3}, early)
	late, err := MaxDisjointLatest(ivs, 0)
	require.NoError(t, err)
	require.Equal(t, []int{1, 0, 4}, late)
}

func TestMaxWeightDisjointMatchesExhaustiveSearch(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ivs, gap := draw(t, interval, "ivs"), spacing.Draw(t, "gap")
		weights := rapid.SliceOfN(value, len(ivs), len(ivs)).Draw(t, "weights")
		total := func(seq []int) (sum int) {
			for _, i := range seq {
				sum += int(weights[i])
			}
			return sum
		}
		best, earliest := 0, int8(0)
		for seq := range sequences(len(ivs), apart(ivs, gap)) {
			sum := total(seq)
			if sum <= 0 {
				continue
			}
			end := ivs[seq[len(seq)-1]].End
			if sum > best || sum == best && end < earliest {
				best, earliest = sum, end
			}
		}
		got, err := MaxWeightDisjoint(ivs, weights, gap)
		if best > math.MaxInt8 {
			require.ErrorIs(t, err, ErrOverflow)
			return
		}
		require.NoError(t, err)
		requireSequence(t, got, apart(ivs, gap))
		require.Equal(t, best, total(got))
		if best > 0 {
			require.Equal(t, earliest, ivs[got[len(got)-1]].End)
		}
	})
}

func TestLoadAndPeakMatchCounting(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ivs := draw(t, interval, "ivs")
		var want []Level[int8]
		var most int
		var fullest []iv8
		for count := 1; count <= len(ivs); count++ {
			periods := where(func(time int) bool { return cover(ivs, time) == count })
			for _, period := range periods {
				want = append(want, Level[int8]{period, count})
				most, fullest = count, periods
			}
		}
		slices.SortFunc(want, func(a, b Level[int8]) int { return cmp.Compare(a.Start, b.Start) })
		load, err := Load(ivs)
		require.NoError(t, err)
		require.Equal(t, want, load)
		count, periods, err := Peak(ivs)
		require.NoError(t, err)
		require.Equal(t, most, count)
		require.Equal(t, fullest, periods)
	})
}

func TestWeightedLoadMatchesAdding(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ivs := draw(t, interval, "ivs")
		weights := drawN(t, value, len(ivs), len(ivs), "weights")
		total := func(time int) (sum int) {
			for i := range ivs {
				sum += cover(ivs[i:i+1], time) * int(weights[i])
			}
			return sum
		}
		got, err := WeightedLoad(ivs, weights)
		var want []WeightedLevel[int8, int8]
		for time := math.MinInt8; time < math.MaxInt8; time++ {
			sum := total(time)
			if sum != int(int8(sum)) {
				require.ErrorIs(t, err, ErrOverflow)
				return
			}
			if sum == 0 {
				continue
			}
			if sum != total(time-1) {
				want = append(want, WeightedLevel[int8, int8]{iv8{Start: int8(time)}, int8(sum)})
			}
			want[len(want)-1].End = int8(time + 1)
		}
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

func TestWeightedLoadAtTheEndOfUint64(t *testing.T) {
	weights := []uint64{math.MaxUint64, math.MaxUint64}
	got, err := WeightedLoad([]iv8{{1, 2}, {0, 1}}, weights)
	require.NoError(t, err)
	require.Equal(t, []WeightedLevel[int8, uint64]{{iv8{0, 2}, math.MaxUint64}}, got)
	require.ErrorIs(t, errOf(WeightedLoad([]iv8{{1, 2}, {0, 2}}, weights)), ErrOverflow)
}

func TestIntervalMethodsMatchMembership(t *testing.T) {
	anyWayRound := rapid.Custom(func(t *rapid.T) iv8 { return iv8{value.Draw(t, "start"), value.Draw(t, "end")} })
	proptest.Check(t, func(t *rapid.T) {
		a, b := rapid.OneOf(interval, anyWayRound).Draw(t, "a"), rapid.OneOf(interval, anyWayRound).Draw(t, "b")
		in := func(iv iv8, time int) bool { return cover([]iv8{iv}, time) == 1 }
		both := where(func(time int) bool { return in(a, time) && in(b, time) })
		onlyB := where(func(time int) bool { return !in(a, time) && in(b, time) })
		require.Equal(t, len(both) > 0, a.Overlaps(b))
		require.Equal(t, cmp.Or(both...), a.Intersect(b))
		require.Equal(t, len(onlyB) == 0, a.Covers(b))
		require.Equal(t, in(a, int(b.Start)), a.Contains(b.Start))
		require.Equal(t, uint64(max(0, int(a.End)-int(a.Start))), a.Len())

		got, err := Inclusive(a.Start, a.End)
		switch {
		case a.End < a.Start:
			require.ErrorIs(t, err, ErrInterval)
		case a.End == math.MaxInt8:
			require.ErrorIs(t, err, ErrOverflow)
		default:
			require.NoError(t, err)
			require.Equal(t, iv8{a.Start, a.End + 1}, got)
		}
	})
}

func TestMinRoomsEqualsTheLargestClash(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		ivs, gap := draw(t, interval, "ivs"), spacing.Draw(t, "gap")
		follows := apart(ivs, gap)
		clash := 0 // intervals of which no two can share a room
		for subset := range uint(1) << len(ivs) {
			all := true
			for i := range ivs {
				for j := range ivs {
					if i != j && has(subset, i) && has(subset, j) && follows(i, j) {
						all = false
					}
				}
			}
			if all {
				clash = max(clash, bits.OnesCount(subset))
			}
		}
		rooms, err := MinRooms(ivs, gap)
		require.NoError(t, err)
		require.Len(t, rooms, clash)
		for _, room := range rooms {
			requireSequence(t, room, follows)
		}
		placed := slices.Sorted(slices.Values(slices.Concat(rooms...)))
		require.Len(t, placed, len(ivs))
		require.Len(t, slices.Compact(placed), len(ivs))
	})
}

func TestSetOperationsMatchMembership(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		a, b := draw(t, interval, "a"), draw(t, interval, "b")
		check := func(holds func(time int) bool) func([]iv8, error) {
			return func(got []iv8, err error) {
				require.NoError(t, err)
				require.Equal(t, where(holds), got)
			}
		}
		inA := func(time int) bool { return cover(a, time) > 0 }
		check(inA)(Union(a))
		check(func(time int) bool { return inA(time) && cover(b, time) > 0 })(Intersection(a, b))
		check(func(time int) bool { return inA(time) && cover(b, time) == 0 })(Difference(a, b))
		busy := where(inA)
		check(func(time int) bool {
			return len(busy) > 0 && !inA(time) && int(busy[0].Start) < time && time < int(busy[len(busy)-1].End)
		})(Gaps(a))
	})
}

func TestTouchingIsNotOverlapping(t *testing.T) {
	ivs := []Interval[int]{{1, 2}, {2, 3}}
	count, periods, err := Peak(ivs)
	require.NoError(t, err)
	require.Equal(t, 1, count)
	require.Equal(t, []Interval[int]{{1, 3}}, periods)
	chosen, err := MaxDisjoint(ivs, 0)
	require.NoError(t, err)
	require.Equal(t, []int{0, 1}, chosen)
}

func TestEndsOf64BitTypes(t *testing.T) {
	signed, err := MaxDisjoint([]Interval[int64]{{math.MinInt64, math.MinInt64}, {0, 1}, {math.MaxInt64, math.MaxInt64}}, math.MaxInt64)
	require.NoError(t, err)
	require.Equal(t, []int{0, 1}, signed)
	rooms, err := MinRooms([]Interval[uint64]{{0, 0}, {0, math.MaxUint64}, {math.MaxUint64, math.MaxUint64}}, math.MaxUint64)
	require.NoError(t, err)
	require.Equal(t, [][]int{{0, 2}, {1}}, rooms)
	pair, ok := Closest([]int64{math.MinInt64}, []int64{math.MaxInt64})
	require.True(t, ok)
	require.Equal(t, uint64(math.MaxUint64), pair.Distance)
}

// Large inputs are sorted and fetched on several cores, a batch at a time.
func TestMaxDisjointOnALargeShuffle(t *testing.T) {
	const n = 150_001
	ivs := make([]Interval[int], n)
	var want []int
	for start, i := range rand.New(rand.NewPCG(1, 2)).Perm(n) {
		ivs[i] = Interval[int]{start, start + 2}
		if start%3 == 0 {
			want = append(want, i)
		}
	}
	got, err := MaxDisjoint(ivs, 1)
	require.NoError(t, err)
	require.True(t, slices.Equal(want, got))
}

func errOf[R any](_ R, err error) error { return err }

func TestBadInputIsAnError(t *testing.T) {
	good, bad := []iv8{{0, 1}}, []iv8{{0, 1}, {3, 2}}
	_, _, peakErr := Peak(bad)
	_, _, coverErr := MinCover(bad, iv8{})
	for _, err := range []error{
		errOf(MaxDisjoint(bad, 0)), errOf(MaxDisjointLatest(bad, 0)), errOf(MaxWeightDisjoint(bad, []int{1, 1}, 0)),
		errOf(Load(bad)), peakErr, errOf(MinRooms(bad, 0)), errOf(Union(bad)), errOf(Gaps(bad)),
		errOf(Intersection(good, bad)), errOf(Difference(bad, good)), errOf(Difference(nil, bad)),
		errOf(Pool[int]{}.Dispatch([]Request[int]{{}, {Start: 3, End: 2}})),
		errOf(WeightedLoad(bad, []int{1, 1})), errOf(NewIndex(bad)), errOf(MinPoints(bad)), coverErr,
	} {
		require.ErrorIs(t, err, ErrInterval)
		require.ErrorContains(t, err, " 1, from 3 to 2")
	}
	for _, err := range []error{
		errOf(MaxDisjoint(good, -1)), errOf(MinRooms(good, -1)), errOf(MaxChain([]int{}, -1)),
		errOf(MaxChainLargest([]int{1}, -1)), errOf(Pool[int]{Pause: -1}.Dispatch(nil)),
		errOf(Queue[int]{Servers: 1, Pause: -1}.Serve(nil)), errOf(Queue[int]{Servers: 1, Patience: -1}.Serve(nil)),
		errOf(Queue[int]{Servers: 1}.Serve([]Job[int]{{Duration: -1}})),
		errOf(MaxItems([]int{-1}, 1)), errOf(MaxItemsLargest([]int{1}, -1)), errOf(Knapsack(t.Context(), []int{-1}, []int{1}, 1)),
		errOf(Packer[int]{Capacity: -1}.FirstFit(nil)), errOf(Packer[int]{Bins: -1}.BestFit(nil)), errOf(Packer[int]{}.BestFit([]int{-1})),
		errOf(Runs([]int{}, -1)), errOf(GroupRuns(nil, -1, func(x int) (int, int) { return x, x })),
	} {
		require.ErrorIs(t, err, ErrNegative)
	}
	for _, err := range []error{
		errOf(MaxWeightDisjoint(good, []int{}, 0)), errOf(WeightedLoad(good, []int{})),
		errOf(MaxWeightOnTime([]int{1}, []int{})), errOf(Knapsack(t.Context(), []int{}, []int{1}, 1)),
	} {
		require.ErrorIs(t, err, ErrLength)
	}
	_, _, targetErr := MinCover(good, bad[1])
	require.ErrorIs(t, targetErr, ErrInterval)
	require.ErrorIs(t, errOf(Queue[int8]{Servers: 1, Open: bad[1]}.Serve(nil)), ErrInterval)
	require.ErrorIs(t, errOf(Queue[int]{}.Serve(nil)), ErrNoServers)
	require.ErrorIs(t, errOf(ListSchedule([]task8{}, 0, nil)), ErrNoServers)
	require.ErrorIs(t, errOf(MinPoints([]iv8{{0, 1}, {2, 2}})), ErrEmpty)
}
