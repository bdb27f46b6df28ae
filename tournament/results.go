package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// maxDense is the most players for work that keeps something for every pair of them,
// met or not. It holds such work to about a gigabyte.
const maxDense = 4000

// Results say how every two players have fared against each other, in any number of
// games or in none. The players may be teams, or the candidates of an election.
//
// The margin of a over b is what a scored in their games, less what b scored, and a
// beats b if that is positive. If neither beats the other, as when they never met, the
// two are level. To have margins count games and not goals, score each win as 1 to 0.
//
// Results never change, and are safe for concurrent use. They take space for the m
// pairs that met. The zero Results have no players.
//
// In JSON they are an object with the number of players, and the [Record] of a against
// b for each pair a < b that met, in order of a and then b:
//
//	{"players":3,"pairs":[{"a":0,"b":2,"wins":1,"draws":1,"losses":0,"for":3,"against":1}]}
type Results struct {
	n int
	// Invariant: the pairs are in order of key, and all the numbers of all their records
	// add up to an int64. So no sum of games, scores or margins can overflow.
	pairs []pair
}

// A Record adds up games from the side of one player.
type Record struct {
	Wins, Draws, Losses int64 // numbers of games
	For, Against        int64 // the total scores of the player and of its opponents
}

// reversed returns the same games from the other side.
func (r Record) reversed() Record {
	return Record{Wins: r.Losses, Draws: r.Draws, Losses: r.Wins, For: r.Against, Against: r.For}
}

func (r *Record) add(more Record) {
	r.Wins += more.Wins
	r.Draws += more.Draws
	r.Losses += more.Losses
	r.For += more.For
	r.Against += more.Against
}

func (r Record) margin() int64 { return r.For - r.Against }

// addTo adds all the numbers of r to sum.
func (r Record) addTo(sum total) total {
	return sum.plus(r.Wins).plus(r.Draws).plus(r.Losses).plus(r.For).plus(r.Against)
}

// A pair is two players a < b that met, with the record of a against b.
type pair struct {
	a, b int32
	Record
}

// pairKey orders pairs by their lower player, and then by their higher.
func pairKey(a, b int) uint64 { return uint64(min(a, b))*maxVertices + uint64(max(a, b)) }

func (p pair) key() uint64 { return pairKey(int(p.a), int(p.b)) }

// NumPlayers returns the number of players.
func (r *Results) NumPlayers() int { return r.n }

// Record returns the record of a in its games with b, which is zero if there were none.
// It takes O(log m) time.
func (r *Results) Record(a, b int) Record {
	if min(a, b) < 0 || max(a, b) >= r.n {
		panic(fmt.Sprintf("tournament: {%d, %d} is out of range for %d players", a, b, r.n))
	}
	i, met := slices.BinarySearchFunc(r.pairs, pairKey(a, b), func(p pair, key uint64) int { return cmp.Compare(p.key(), key) })
	switch {
	case !met:
		return Record{}
	case a > b:
		return r.pairs[i].reversed()
	}
	return r.pairs[i].Record
}

// Beats reports whether a scored more than b in all their games together, whoever won
// more of them. It takes O(log m) time. If no two players are level,
// New(r.NumPlayers(), r.Beats) makes a [Tournament] of them.
func (r *Results) Beats(a, b int) bool { return r.Record(a, b).margin() > 0 }

// String returns the total score of each pair that met, such as "3 players: 0 v 2 3:1,
// 1 v 2 0:0", or for many pairs only their number.
func (r Results) String() string {
	if len(r.pairs) == 0 || len(r.pairs) > maxPrinted {
		return fmt.Sprintf("%d players: %d pairs met", r.n, len(r.pairs))
	}
	scores := make([]string, len(r.pairs))
	for i, p := range r.pairs {
		scores[i] = fmt.Sprintf("%d v %d %d:%d", p.a, p.b, p.For, p.Against)
	}
	return fmt.Sprintf("%d players: %s", r.n, strings.Join(scores, ", "))
}

// Results returns t as games that each ended 1 to 0, for methods such as
// [Results.Slater]. With more than 4,000 vertices the error wraps [ErrRange].
func (t *Tournament) Results() (*Results, error) {
	n := t.NumVertices()
	if err := checkCount(n, maxDense); err != nil {
		return nil, err
	}
	pairs := make([]pair, 0, n*(n-1)/2)
	for a := range n {
		for b := a + 1; b < n; b++ {
			won := int64(bit(t.wins.has(a, b)))
			pairs = append(pairs, pair{int32(a), int32(b), gameRecord(won, 1-won)})
		}
	}
	return &Results{n, pairs}, nil
}
