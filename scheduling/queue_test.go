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

// queueByMinute plays a queue one minute at a time. It reports false if a server is
// held beyond the range of int8.
func queueByMinute(q Queue[int8], jobs []Job[int8]) (Schedule[int8], bool) {
	var s Schedule[int8]
	var line []int
	free := slices.Repeat([]int{math.MinInt8}, q.Servers)
	always := q.Open == iv8{}
	for now := math.MinInt8; now <= math.MaxInt8; now++ {
		for i, job := range jobs {
			if int(job.Arrival) == now {
				line = append(line, i)
			}
		}
		if q.Order != nil {
			slices.SortStableFunc(line, func(i, j int) int { return q.Order(jobs[i], jobs[j]) })
		}
		open := always || int(q.Open.Start) <= now && now < int(q.Open.End)
		for open && len(line) > 0 {
			server := slices.IndexFunc(free, func(from int) bool { return from <= now })
			if server < 0 {
				break
			}
			end := now + int(jobs[line[0]].Duration)
			free[server] = end + int(q.Pause)
			if free[server] > math.MaxInt8 {
				return s, false
			}
			s.Served = append(s.Served, Service[int8]{line[0], server, iv8{int8(now), int8(end)}})
			line = line[1:]
		}
		line = slices.DeleteFunc(line, func(i int) bool {
			return q.Patience > 0 && now == int(jobs[i].Arrival)+int(q.Patience)
		})
	}
	for i := range jobs {
		if !slices.ContainsFunc(s.Served, func(service Service[int8]) bool { return service.Job == i }) {
			s.Unserved = append(s.Unserved, i)
		}
	}
	return s, true
}

func requireSchedule(t *rapid.T, want, got Schedule[int8]) {
	requireSame(t, want.Served, got.Served)
	requireSame(t, want.Unserved, got.Unserved)
	var end int8
	if len(want.Served) > 0 {
		end = slices.MaxFunc(want.Served, func(a, b Service[int8]) int { return cmp.Compare(a.End, b.End) }).End
	}
	require.Equal(t, end, got.End)

	byServer := slices.Clone(want.Served)
	slices.SortStableFunc(byServer, func(a, b Service[int8]) int { return a.Server - b.Server })
	requireSame(t, byServer, slices.Concat(got.ByServer()...))
	for server, services := range got.ByServer() {
		require.Equal(t, server, services[0].Server)
	}
}

func TestQueueMatchesASimulationByTheMinute(t *testing.T) {
	orders := []func(a, b Job[int8]) int{
		nil,
		func(a, b Job[int8]) int { return a.Class - b.Class },
		func(a, b Job[int8]) int { return cmp.Compare(a.Duration, b.Duration) },
		func(a, b Job[int8]) int { return cmp.Compare(b.Arrival, a.Arrival) },
	}
	proptest.Check(t, func(t *rapid.T) {
		base := rapid.SampledFrom([]int8{-128, -8, -8, 100}).Draw(t, "base")
		moment := rapid.Int8Range(base, base+20)
		job := rapid.Custom(func(t *rapid.T) Job[int8] {
			return Job[int8]{
				Arrival:  moment.Draw(t, "arrival"),
				Duration: rapid.Int8Range(0, 9).Draw(t, "duration"),
				Class:    rapid.IntRange(0, 2).Draw(t, "class"),
			}
		})
		jobs := drawN(t, job, rapid.IntRange(0, 15).Draw(t, "n"), 20, "jobs")
		q := Queue[int8]{
			Servers:  rapid.IntRange(1, 5).Draw(t, "servers"),
			Order:    orders[rapid.IntRange(0, len(orders)-1).Draw(t, "order")],
			Patience: amount.Draw(t, "patience"),
			Pause:    amount.Draw(t, "pause"),
		}
		if rapid.Bool().Draw(t, "has hours") {
			a, b := moment.Draw(t, "a"), moment.Draw(t, "b")
			q.Open = iv8{min(a, b), max(a, b)}
		}
		got, err := q.Serve(jobs)
		want, fits := queueByMinute(q, jobs)
		if !fits {
			require.ErrorIs(t, err, ErrOverflow)
			return
		}
		require.NoError(t, err)
		requireSchedule(t, want, got)
	})
}

func TestQueueAtTheEndsOf64BitTypes(t *testing.T) {
	const top = math.MaxUint64
	got, err := Queue[uint64]{Servers: 1}.Serve([]Job[uint64]{{Duration: top}, {Arrival: 1}})
	require.NoError(t, err)
	require.Equal(t, []Service[uint64]{{0, 0, Interval[uint64]{0, top}}, {1, 0, Interval[uint64]{top, top}}}, got.Served)

	// The third job would wait longer than an int64 can say.
	long := Job[int64]{Arrival: math.MinInt64, Duration: math.MaxInt64}
	signed, err := Queue[int64]{Servers: 1, Patience: math.MaxInt64}.Serve([]Job[int64]{long, long, long})
	require.NoError(t, err)
	require.Equal(t, []int{2}, signed.Unserved)
}

func TestServersCostNothingUntilUsed(t *testing.T) {
	served, err := Queue[int]{Servers: math.MaxInt}.Serve([]Job[int]{{Duration: 2}, {Duration: 1}})
	require.NoError(t, err)
	listed, err := ListSchedule([]Task[int, int]{{ID: 1, Duration: 2}, {ID: 2, Duration: 1}}, math.MaxInt, nil)
	require.NoError(t, err)
	want := []Service[int]{{0, 0, Interval[int]{0, 2}}, {1, 1, Interval[int]{0, 1}}}
	require.Equal(t, want, served.Served)
	require.Equal(t, want, listed.Served)
}

// The line grows across many batches of arrivals.
func TestALongLine(t *testing.T) {
	const n = 100_000
	jobs := make([]Job[int], n)
	for i := range jobs {
		jobs[i] = Job[int]{Arrival: n - 1 - i, Duration: 2}
	}
	for _, order := range []func(a, b Job[int]) int{nil, func(a, b Job[int]) int { return 0 }} {
		got, err := Queue[int]{Servers: 1, Order: order}.Serve(jobs)
		require.NoError(t, err)
		require.Len(t, got.Served, n)
		require.False(t, slices.ContainsFunc(got.Served, func(s Service[int]) bool { return s.Start != 2*jobs[s.Job].Arrival }))
	}
}
