package octal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/olymp/olymp/internal/budget"
	"github.com/olymp/olymp/internal/countdown"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// eachMove plays a code as it is written. A part that is absent is 0.
func eachMove(code string, heap int, visit func(small, large int)) {
	for take, d := range strings.Replace(code, ".", "", 1) {
		left := heap - take
		if d&1 != 0 && left == 0 || d&2 != 0 && left > 0 {
			visit(0, left)
		}
		for small := 1; d&4 != 0 && 2*small <= left; small++ {
			visit(small, left-small)
		}
	}
}

func plainValues(code string, count int) []int {
	values := make([]int, count)
	for heap := range values {
		var given [1024]bool
		eachMove(code, heap, func(small, large int) { given[values[small]^values[large]] = true })
		values[heap] = slices.Index(given[:], false)
	}
	return values
}

var codes = rapid.StringMatching(`[004]\.[0-7]{1,4}`)

func TestValuesMatchTheDefinition(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		code := codes.Draw(t, "code")
		rules, err := parseCode(code)
		require.NoError(t, err)
		s := newSequence(rules)
		for _, count := range []int{rapid.IntRange(1, 60).Draw(t, "mask chosen at"), 150} {
			require.NoError(t, s.extendTo(count, budget.Unlimited(context.Background())))
			s.chooseMask()
		}
		require.Equal(t, fmt.Sprint(plainValues(code, 150)), fmt.Sprint(s.values))
	})
}

// A low limit makes each proof stand on as few values as it may.
func TestAProvedPeriodHoldsAndIsLeast(t *testing.T) {
	const count = 400
	proptest.Check(t, func(t *rapid.T) {
		code := codes.Draw(t, "code")
		var s *Solution
		for limit := 1; limit <= 60 && s == nil; limit++ {
			var err error
			s, err = Rules{Code: code, MaxPositions: limit}.Solve(context.Background())
			require.True(t, err == nil || errors.Is(err, ErrBudget))
		}
		if s == nil {
			return
		}
		want := plainValues(code, count)
		got := make([]int, count)
		for heap := range got {
			got[heap] = s.Grundy(int64(heap))
		}
		require.Equal(t, want, got)
		start, length := s.Period()
		require.True(t, start == 0 || want[start-1] != want[start-1+length])
		for shorter := 1; shorter < length; shorter++ {
			require.NotEqual(t, want[start:count-shorter], want[start+shorter:])
		}
		checkWinningMove(t, code, s, want)
	})
}

func checkWinningMove(t *rapid.T, code string, s *Solution, values []int) {
	heaps := rapid.SliceOfN(rapid.Int64Range(0, int64(len(values)-1)), 0, 3).Draw(t, "heaps")
	total := 0
	for _, heap := range heaps {
		total ^= values[heap]
	}
	move, ok := s.WinningMove(heaps...)
	require.Equal(t, total != 0, ok)
	if !ok {
		return
	}
	require.Equal(t, slices.IndexFunc(heaps, func(heap int64) bool { return values[heap]^total < values[heap] }), move.Part)
	var winning []string
	eachMove(code, int(heaps[move.Part]), func(small, large int) {
		if values[small]^values[large] == total^values[heaps[move.Part]] {
			winning = append(winning, fmt.Sprint(slices.DeleteFunc([]int{small, large}, func(part int) bool { return part == 0 })))
		}
	})
	require.Equal(t, winning[0], fmt.Sprint(move.Into))
}

func TestSubtractionGamesMatchTheirCodes(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		takes := rapid.SliceOfN(rapid.IntRange(1, 12), 1, 4).Draw(t, "takes")
		before := slices.Clone(takes)
		code := []byte("0.000000000000")
		for _, take := range takes {
			code[1+take] = '3'
		}
		s, err := Rules{Subtract: takes}.Solve(context.Background())
		require.NoError(t, err)
		require.Equal(t, before, takes)
		want := plainValues(string(code), 300)
		for heap, value := range want {
			require.True(t, value == s.Grundy(int64(heap)))
		}
		checkWinningMove(t, string(code), s, want)
	})
}

func TestKnownPeriods(t *testing.T) {
	for code, want := range map[string][2]int{
		"0.77": {71, 12}, ".137": {52, 34}, "0.07": {53, 34}, "0.0": {0, 1}, "0.333": {0, 4},
		"0.156": {3479, 349}, "0.165": {5181, 1550},
	} {
		s, err := Rules{Code: code}.Solve(t.Context())
		require.NoError(t, err, code)
		start, length := s.Period()
		require.Equal(t, want, [2]int{start, length}, code)
	}
}

func TestTheLargestHeapsHaveAWinningMove(t *testing.T) {
	s, err := Rules{Code: "0.77"}.Solve(t.Context())
	require.NoError(t, err)
	for below := range int64(24) {
		heap := math.MaxInt64 - below
		move, ok := s.WinningMove(heap) // no row of Kayles is lost
		require.True(t, ok)
		require.Contains(t, []int64{1, 2}, heap-move.Into[0]-move.Into[1])
		require.Equal(t, s.Grundy(move.Into[0]), s.Grundy(move.Into[1]))
	}
	require.Panics(t, func() { s.WinningMove(3, -1) })
	_, err = json.Marshal(s)
	require.ErrorIs(t, err, errors.ErrUnsupported)
}

func TestRefusals(t *testing.T) {
	for _, r := range []Rules{
		{}, {Code: "77"}, {Code: "0."}, {Code: "1.7"}, {Code: "0.787"}, {Code: "0.7.7"}, {Subtract: []int{2, 0}},
		{Code: "0.7", Subtract: []int{1}}, {Code: "0.7", MaxMoves: -1}, {Code: "0.7", MaxPositions: -1},
	} {
		_, err := r.Solve(t.Context())
		require.ErrorIs(t, err, ErrSyntax, r)
	}
	for _, r := range []Rules{
		{Code: "0.6", MaxMoves: 100_000}, {Code: "0.77", MaxPositions: 167}, {Subtract: []int{1, math.MaxInt}, MaxPositions: 1000},
	} {
		_, err := r.Solve(t.Context())
		require.ErrorIs(t, err, ErrBudget, r)
	}
	_, err := Rules{Code: "0.77", MaxPositions: 168}.Solve(t.Context()) // 2×(71+12) + 2
	require.NoError(t, err)
	for _, r := range []Rules{{Code: "0.6"}, {Subtract: []int{math.MaxInt}}} {
		_, err := r.Solve(countdown.After(100))
		require.ErrorIs(t, err, context.Canceled)
	}
}

func BenchmarkGrowth(b *testing.B) {
	run := func(name string, r Rules, want error) {
		b.Run("Solve/"+name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := r.Solve(b.Context())
				require.ErrorIs(b, err, want)
			}
		})
	}
	for _, n := range []int{100_000, 1_000_000} {
		run(fmt.Sprint("subtraction/n=", n), Rules{Subtract: []int{1, n / 2}}, nil)
		run(fmt.Sprint("few-rare-values/n=", n/10), Rules{Code: "0.16", MaxPositions: n / 10}, ErrBudget)
		run(fmt.Sprint("many-rare-values/n=", n/100), Rules{Code: "0.007", MaxPositions: n / 100}, ErrBudget)

		kayles, err := Rules{Code: "0.77"}.Solve(b.Context())
		require.NoError(b, err)
		heaps := append(slices.Repeat([]int64{1}, n), math.MaxInt64) // only the last has the move
		b.Run(fmt.Sprint("WinningMove/last-heap/n=", n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				kayles.WinningMove(heaps...)
			}
		})
	}
}
