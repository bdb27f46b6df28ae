package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// election reads ballots such as "5 ACB", for five voters who prefer A to C to B.
func election(t *testing.T, n int, lines ...string) *Results {
	var ballots []Ballot
	for _, line := range lines {
		var ballot Ballot
		var order string
		_, err := fmt.Sscan(line, &ballot.Voters, &order)
		require.NoError(t, err)
		for _, letter := range order {
			ballot.Tiers = append(ballot.Tiers, []int{int(letter - 'A')})
		}
		ballots = append(ballots, ballot)
	}
	r, err := FromBallots(n, ballots)
	require.NoError(t, err)
	return r
}

// letters spells tiers as in "A BC D".
func letters(tiers ...[]int) string {
	words := make([]string, len(tiers))
	for i, tier := range tiers {
		for _, player := range tier {
			words[i] += string('A' + rune(player))
		}
	}
	return strings.Join(words, " ")
}

// Example 1 of the article "Schulze method" on electowiki.org, by Markus Schulze.
func TestSchulzesExample(t *testing.T) {
	r := election(t, 5, "5 ACBED", "5 ADECB", "8 BEDAC", "3 CABED", "7 CAEBD", "2 CBADE", "7 DCEBA", "8 EBADC")
	for a, row := range [][]int64{{0, 20, 26, 30, 22}, {25, 0, 16, 33, 18}, {19, 29, 0, 17, 24}, {15, 12, 28, 0, 14}, {23, 27, 21, 31, 0}} {
		for b, voters := range row {
			require.Equal(t, voters, r.Record(a, b).Wins)
		}
	}
	_, ok := r.CondorcetWinner()
	require.False(t, ok)
	for _, strength := range []Strength{Margin, WinningVotes} {
		tiers, err := r.Schulze(t.Context(), strength)
		require.NoError(t, err)
		require.Equal(t, "E A C B D", letters(tiers...))
	}
}

// Both examples of the article "Kemeny–Young method" on electowiki.org. The first is the
// capital of Tennessee: Memphis, Nashville, Chattanooga and Knoxville are A to D.
func TestKemenyYoungExamples(t *testing.T) {
	for _, c := range []struct {
		results  *Results
		order    string
		distance int64
	}{
		{election(t, 4, "42 ABCD", "26 BCDA", "15 CDBA", "17 DCBA"), "BCDA", 207},
		{election(t, 3, "25 ABC", "40 BCA", "35 CAB"), "BCA", 120},
	} {
		ranking, err := c.results.Kemeny(t.Context())
		require.NoError(t, err)
		require.Equal(t, c.order, letters(ranking.Order))
		var distance int64
		for i, lower := range ranking.Order {
			for _, higher := range ranking.Order[:i] {
				distance += c.results.Record(lower, higher).Wins
			}
		}
		require.Equal(t, c.distance, distance)
	}
}

func TestRankedPairsExamples(t *testing.T) {
	// The notes of the article "Ranked Pairs" on electowiki.org.
	ranking, err := election(t, 3, "4 ABC", "3 BCA", "5 CAB").RankedPairs(t.Context(), Margin)
	require.NoError(t, err)
	require.Equal(t, "CAB", letters(ranking.Order))

	// Kevin Venzke, as quoted on the election-methods mailing list on 8 September 2003.
	ranking, err = election(t, 3, "45 A", "6 BA", "5 BC", "44 CB").RankedPairs(t.Context(), WinningVotes)
	require.NoError(t, err)
	require.Equal(t, "BAC", letters(ranking.Order))
}

// The Candidates Tournament of 2016 before its last round, and who would win on
// tie-breaks, from chessdailynews.com, "Karjakin or Caruana will challenge Carlsen in
// November for world title".
func TestCandidatesTournamentOf2016(t *testing.T) {
	const caruana, karjakin, anand, svidler = 0, 1, 2, 4
	crosstable := []string{ // each player's games with those below
		"= =1 == == == =1 ==",
		"10 == == == 1= =1",
		"== 1 =1 =0 1=",
		"== == == =",
		"=1 == ==",
		"1 1=",
		"11",
	}
	var played []Match
	for a, row := range crosstable {
		for i, games := range strings.Fields(row) {
			for _, game := range games {
				played = append(played, Match{a, a + 1 + i, int64(bit(game == '1')), int64(bit(game == '0'))})
			}
		}
	}
	rules := League{Win: 2, Draw: 1, TieBreaks: []TieBreak{ByHeadToHeadPoints, ByWins, BySonnebornBerger}}
	after := func(last ...Match) []int { return aboves(t, rules, season{8, slices.Concat(played, last)}) }

	require.Equal(t, []int{0, 0, 2, 3, 3, 3, 3, 7}, aboves(t, League{Win: 2, Draw: 1}, season{8, played}))
	draw := Match{Home: karjakin, Away: caruana}
	require.Zero(t, after(draw, Match{Home: svidler, Away: anand})[karjakin], "of two, by one more win")
	require.Equal(t, 1, after(draw, Match{Home: svidler, Away: anand})[caruana])
	require.Equal(t, []int{0, 1, 2}, after(draw, Match{Home: svidler, Away: anand, AwayScore: 1})[:3], "of three, by head-to-head")
}

// Problem 3965 of math8-vpr.sdamgia.ru: a player's eight results and his opponents' points
// give a score of 19. Here the opponents make up their points in draws with a tenth player.
func TestSonnebornBergerExample(t *testing.T) {
	const player, filler = 8, 9
	halfPoints := []int{6, 12, 9, 9, 11, 7, 12, 14}
	conceded := []int{0, 1, 0, 1, 1, 0, 2, 2} // the half points of each against the player
	s := season{n: 10}
	for opponent, halves := range conceded {
		s.matches = append(s.matches, Match{player, opponent, int64(2 - halves), int64(halves)})
		s.matches = append(s.matches, slices.Repeat([]Match{{Home: opponent, Away: filler}}, halfPoints[opponent]-halves)...)
	}
	table, err := League{Win: 2, Draw: 1, TieBreaks: []TieBreak{BySonnebornBerger}}.Standings(s.results(t))
	require.NoError(t, err)
	row := table[slices.IndexFunc(table, func(row Standing) bool { return row.Player == player })]
	require.Equal(t, int64(4*19), row.TwiceSonnebornBerger)
}

// The table for 7 or 8 players in Chris Fox's "Berger Tables", c.w.fox.tripod.com.
func TestBergerTable(t *testing.T) {
	var rows []string
	for _, round := range collectRounds(t, 8, 1) {
		var games []string
		for _, f := range round.Fixtures {
			games = append(games, fmt.Sprintf("%d-%d", f.Home+1, f.Away+1))
		}
		rows = append(rows, strings.Join(games, " "))
	}
	require.Equal(t, []string{
		"1-8 2-7 3-6 4-5", "8-5 6-4 7-3 1-2", "2-8 3-1 4-7 5-6", "8-6 7-5 1-4 2-3",
		"3-8 4-2 5-1 6-7", "8-7 1-6 2-5 3-4", "4-8 5-3 6-2 7-1",
	}, rows)
}
