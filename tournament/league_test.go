package tournament

import (
	"math"
	"slices"
	"testing"

	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// points are those of a against any of the opponents.
func (s season) points(l League, a int, opponents []int) int64 {
	r := s.record(a, opponents...)
	return l.Win*r.Wins + l.Draw*r.Draws + l.Loss*r.Losses
}

// figure follows the definition of a tie-break, for a among the tied players.
func (s season) figure(l League, tieBreak TieBreak, a int, tied []int) int64 {
	all := everyone(s.n)
	among, overall := s.record(a, tied...), s.record(a, all...)
	if tieBreak != BySonnebornBerger {
		return map[TieBreak]int64{
			ByHeadToHeadPoints: s.points(l, a, tied), ByHeadToHeadDifference: among.For - among.Against, ByHeadToHeadScored: among.For,
			ByDifference: overall.For - overall.Against, ByScored: overall.For, ByWins: overall.Wins,
		}[tieBreak]
	}
	var twice int64
	for _, b := range all {
		twice += (2*s.record(a, b).Wins + s.record(a, b).Draws) * s.points(l, b, all)
	}
	return twice
}

// above counts the tied players that the tie-breaks put ahead of a.
func (s season) above(l League, a int, tied []int, tieBreaks []TieBreak) int {
	if len(tieBreaks) == 0 {
		return 0
	}
	isMutual := func(i int) bool {
		return slices.Contains([]TieBreak{ByHeadToHeadPoints, ByHeadToHeadDifference, ByHeadToHeadScored}, tieBreaks[i])
	}
	row := 1
	for row < len(tieBreaks) && isMutual(0) && isMutual(row) {
		row++
	}
	figures := func(player int) (figures []int64) {
		for _, tieBreak := range tieBreaks[:row] {
			figures = append(figures, s.figure(l, tieBreak, player, tied))
		}
		return figures
	}
	ahead, equals := compareWith(a, tied, figures)
	if l.Reapply && isMutual(0) && len(equals) < len(tied) {
		return ahead + s.above(l, a, equals, tieBreaks)
	}
	return ahead + s.above(l, a, equals, tieBreaks[row:])
}

// compareWith returns how many players have greater figures than a, and those with the same.
func compareWith(a int, players []int, figures func(int) []int64) (ahead int, equals []int) {
	for _, b := range players {
		switch slices.Compare(figures(b), figures(a)) {
		case 1:
			ahead++
		case 0:
			equals = append(equals, b)
		}
	}
	return ahead, equals
}

func TestStandingsFollowTheDefinitions(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		s := drawSeason(t, 7)
		l := rapid.SampledFrom([]League{{Win: 1}, {Win: 2, Draw: 1}, {Win: 3, Draw: 1}, {Win: 4, Draw: 2, Loss: 1}}).Draw(t, "points")
		l.Reapply = rapid.Bool().Draw(t, "reapply")
		for _, code := range rapid.SliceOfN(rapid.IntRange(0, int(BySonnebornBerger)), 0, 4).Draw(t, "tie-breaks") {
			l.TieBreaks = append(l.TieBreaks, TieBreak(code))
		}
		all := everyone(s.n)
		want := make([]Standing, s.n)
		for a := range want {
			ahead, tied := compareWith(a, all, func(b int) []int64 { return []int64{s.points(l, b, all)} })
			want[a] = Standing{Player: a, Above: ahead + s.above(l, a, tied, l.TieBreaks), Record: s.record(a, all...), Points: s.points(l, a, all)}
			if slices.Contains(l.TieBreaks, BySonnebornBerger) {
				want[a].TwiceSonnebornBerger = s.figure(l, BySonnebornBerger, a, nil)
			}
		}
		slices.SortStableFunc(want, func(a, b Standing) int { return a.Above - b.Above })
		got, err := l.Standings(s.results(t))
		require.NoError(t, err)
		require.Equal(t, want, got)
	})
}

// aboves returns Standing.Above for each player.
func aboves(t *testing.T, l League, s season) []int {
	table, err := l.Standings(s.results(t))
	require.NoError(t, err)
	above := make([]int, s.n)
	for _, row := range table {
		above[row.Player] = row.Above
	}
	return above
}

func TestWhichGamesAHeadToHeadCounts(t *testing.T) {
	// Players 0, 1 and 2 have two wins each. Among themselves 0 has none, and 1 and 2 have
	// one each. Player 1 beat 2, but 2 has the better difference among the three.
	s := season{4, []Match{{1, 2, 1, 0}, {2, 0, 5, 0}, {0, 3, 1, 0}, {0, 3, 1, 0}, {1, 3, 1, 0}, {2, 3, 1, 0}}}
	league := func(reapply bool, tieBreaks ...TieBreak) League {
		return League{Win: 1, TieBreaks: tieBreaks, Reapply: reapply}
	}
	require.Equal(t, []int{0, 0, 0, 3}, aboves(t, league(false), s))
	require.Equal(t, []int{2, 0, 0, 3}, aboves(t, league(false, ByHeadToHeadPoints), s))
	require.Equal(t, []int{2, 0, 1, 3}, aboves(t, league(true, ByHeadToHeadPoints), s))
	require.Equal(t, []int{2, 1, 0, 3}, aboves(t, league(false, ByHeadToHeadPoints, ByHeadToHeadDifference), s))
	require.Equal(t, []int{2, 1, 0, 3}, aboves(t, league(true, ByHeadToHeadPoints, ByHeadToHeadDifference), s))
	require.Equal(t, []int{2, 0, 1, 3}, aboves(t, league(false, ByHeadToHeadPoints, ByWins, ByHeadToHeadDifference), s))
}

func TestBadLeaguesAreRefused(t *testing.T) {
	r := season{2, []Match{{0, 1, 1, 0}, {0, 1, 1, 0}, {0, 1, 0, 1}}}.results(t)
	for _, l := range []League{
		{}, {Win: 1, Draw: 2}, {Win: 2, Loss: 1}, {Win: 1, Loss: -1},
		{Win: 1, TieBreaks: []TieBreak{-1}}, {Win: 1, TieBreaks: []TieBreak{BySonnebornBerger + 1}},
	} {
		require.ErrorIs(t, errOf(l.Standings(r)), ErrRules)
	}
	require.ErrorIs(t, errOf(League{Win: math.MaxInt64}.Standings(r)), ErrOverflow)
	require.NoError(t, errOf(League{Win: 1 << 61}.Standings(r)))
	require.ErrorIs(t, errOf(League{Win: 1 << 61, TieBreaks: []TieBreak{BySonnebornBerger}}.Standings(r)), ErrOverflow)
	require.Equal(t, "BySonnebornBerger", BySonnebornBerger.String())
}
