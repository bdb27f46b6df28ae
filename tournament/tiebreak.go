package tournament

import "fmt"

// A TieBreak is a figure that orders players with equal points. The higher figure wins.
type TieBreak int

// The tie-breaks. The first three count only the games among the tied players; see
// [League].
const (
	ByHeadToHeadPoints     TieBreak = iota // points
	ByHeadToHeadDifference                 // scores for, less scores against
	ByHeadToHeadScored                     // scores for

	ByDifference      // scores for, less scores against, in all games: goal difference
	ByScored          // scores for, in all games
	ByWins            // games won
	BySonnebornBerger // the points of the opponent in each game won, and half for each drawn
)

var tieBreakNames = [...]string{
	"ByHeadToHeadPoints", "ByHeadToHeadDifference", "ByHeadToHeadScored", "ByDifference", "ByScored", "ByWins", "BySonnebornBerger",
}

// String returns the name of the constant.
func (t TieBreak) String() string {
	if !t.isKnown() {
		return fmt.Sprintf("TieBreak(%d)", int(t))
	}
	return tieBreakNames[t]
}

func (t TieBreak) isKnown() bool { return 0 <= t && int(t) < len(tieBreakNames) }

func (t TieBreak) isHeadToHead() bool { return t <= ByHeadToHeadScored }

// figure returns what t compares. For a head-to-head, s must count only those games.
func (t TieBreak) figure(s *Standing) int64 {
	switch t {
	case ByHeadToHeadPoints:
		return s.Points
	case ByHeadToHeadDifference, ByDifference:
		return s.margin()
	case ByHeadToHeadScored, ByScored:
		return s.For
	case ByWins:
		return s.Wins
	}
	return s.TwiceSonnebornBerger
}
