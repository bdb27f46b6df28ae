package tournament

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func BenchmarkGrowth(b *testing.B) {
	growTournaments(b)
	growResults(b)
	growSparseResults(b)
	growSearches(b)
}

// runner returns a function that measures a call on one input.
func runner(b *testing.B, shape string, n int) func(name string, call func()) {
	return func(name string, call func()) {
		b.Run(fmt.Sprintf("%s/%s/n=%d", name, shape, n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				call()
			}
		})
	}
}

func growTournaments(b *testing.B) {
	for _, shape := range []string{"random", "transitive"} {
		for _, n := range []int{1000, 3162} { // ten times the results
			tr, err := Transitive(n)
			if shape == "random" {
				tr, err = Random(n, rand.New(rand.NewPCG(1, 2)))
			}
			require.NoError(b, err)
			run := runner(b, shape, n)
			run("New", func() { _, _ = New(n, tr.Beats) })
			run("Flips", func() { tr.Flips()(func(Flip) bool { return true }) })
			run("Kings", func() { tr.Kings() })
			run("HamiltonianPath", func() { tr.HamiltonianPath() })
			run("FromScores", func() { _, _ = FromScores(tr.Scores()) })
		}
	}
}

// ladder has each player beat all later ones, and the farthest by the most. Every victory
// then joins just one pair, which is the worst case for a closure.
func ladder(n int) season {
	s := season{n: n}
	for a := range n {
		for b := a + 1; b < n; b++ {
			s.matches = append(s.matches, Match{Home: a, Away: b, HomeScore: int64(b - a)})
		}
	}
	return s
}

func growResults(b *testing.B) {
	league := League{Win: 3, Draw: 1, TieBreaks: []TieBreak{ByHeadToHeadPoints, ByDifference, BySonnebornBerger}, Reapply: true}
	for _, n := range []int{316, 1000} {
		for _, shape := range []string{"random", "ladder"} {
			s := coinSeason(n, 1e6)
			if shape == "ladder" {
				s = ladder(n)
			}
			r, run := s.results(b), runner(b, shape, n)
			run("FromMatches", func() { s.results(b) })
			run("Standings", func() { require.NoError(b, errOf(league.Standings(r))) })
			run("SmithSet", func() { r.SmithSet() })
			run("Copeland", func() { r.Copeland() })
			run("CondorcetWinner", func() { r.CondorcetWinner() })
			if shape == "ladder" { // whose components are single players
				run("Kemeny", func() { require.NoError(b, errOf(r.Kemeny(b.Context()))) })
			}
			run("Schulze", func() { require.NoError(b, errOf(r.Schulze(b.Context(), Margin))) })
			run("RankedPairs", func() { require.NoError(b, errOf(r.RankedPairs(b.Context(), Margin))) })
		}
		random, ballots := rand.New(rand.NewPCG(1, 2)), make([]Ballot, 100)
		for i := range ballots {
			ballots[i] = Ballot{Voters: 1, Tiers: slices.Collect(slices.Chunk(random.Perm(n), 1))}
		}
		run := runner(b, "full", n)
		run("FromBallots", func() { require.NoError(b, errOf(FromBallots(n, ballots))) })
		run("Fixtures", func() { collectRounds(b, n, 2) })

		tr, err := Random(n, random)
		require.NoError(b, err)
		run("Tournament.Results", func() { require.NoError(b, errOf(tr.Results())) })
	}
}

// growSparseResults has each player beat only the next. Every head-to-head then separates
// just the last of those that are equal, which is the worst case for Reapply.
func growSparseResults(b *testing.B) {
	league := League{Win: 1, TieBreaks: []TieBreak{ByHeadToHeadPoints}, Reapply: true}
	for _, n := range []int{100, 1000} {
		s := season{n: n}
		for a := range n - 1 {
			s.matches = append(s.matches, Match{Home: a, Away: a + 1, HomeScore: 1})
		}
		r, run := s.results(b), runner(b, "path", n)
		run("Standings", func() { require.NoError(b, errOf(league.Standings(r))) })
		run("JSON", func() {
			text, err := json.Marshal(r)
			require.NoError(b, err)
			require.NoError(b, json.Unmarshal(text, new(Results)))
		})
	}
}

func growSearches(b *testing.B) {
	for _, n := range []int{20, 24, 28} {
		r, run := coinSeason(n, 100).results(b), runner(b, "random", n)
		run("Kemeny", func() { require.NoError(b, errOf(r.Kemeny(b.Context()))) })
		run("Slater", func() { require.NoError(b, errOf(r.Slater(b.Context()))) })
	}
}
