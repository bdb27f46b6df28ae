package game

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/olymp/olymp/internal/budget"
)

// A Verdict is what [Game.Search] proves about one position.
//
// It may gain fields, so name them in a literal.
type Verdict[P comparable] struct {
	// Label is the one that [Game.Solve] would give.
	Label Label
	// Move is the first of the [Solution.BestMoves], if HasMove is set. It is not
	// set where the game is over or the player has no move.
	Move    P
	HasMove bool
	// Expanded is how many times the search expanded a position.
	Expanded int64
}

// Search returns the label of start and a best move, exactly, without labeling the
// rest of the game. It leaves out the moves that cannot matter, and forgets positions
// when its table is full, so the game may be far larger than memory. It tries moves
// in the order of the rules: put the likeliest first, which can save orders of
// magnitude. Canonical helps too; Index is not used.
//
// MaxPositions is the size of the table, and not a limit on the work: only ctx is.
// If it is 0, the table takes up to about 300 MB, besides what positions point to.
//
// Play must end. If the search meets a position twice on one line of play, the error
// wraps [ErrCycle]; use [Game.Solve] for such a game. If a line is longer than both
// the table and four million plies, it wraps [ErrBudget]. Any other wraps [ErrRules]
// or [ErrNegative], or is that of ctx.
//
// With b moves in a position and d plies in a game, it visits about b^(d/2) positions
// if the best moves come first, and b^d at worst, for each of O(log d) passes. A
// position that is in the table is not searched twice in a pass.
func (g Game[P]) Search(ctx context.Context, start P) (Verdict[P], error) {
	if g.Moves == nil {
		return Verdict[P]{}, errNoMoves
	}
	b, err := newBudget(ctx, g.MaxPositions) // which is polled, and never spent
	if err != nil {
		return Verdict[P]{}, err
	}
	s := &searcher[P]{game: &g, budget: b, table: newHashTable[P, record](), capacity: tableCapacity[P](g.MaxPositions)}
	v, err := s.exact(start)
	if err != nil {
		return Verdict[P]{}, err
	}
	verdict := Verdict[P]{Label: v.label()}
	if !g.over(start) {
		verdict.Move, verdict.HasMove, err = s.firstReaching(start, v)
		if err != nil {
			return Verdict[P]{}, err
		}
	}
	verdict.Expanded = s.visited
	return verdict, nil
}

// A searcher runs alpha-beta with a null window and a transposition table.
//
// One pass asks only whether a position's value reaches a target. It does as soon as
// one move does, so the other moves are cut off. The answer is a bound on the value,
// often tighter than the target ("fail-soft"), and the table keeps the best two bounds
// of each position. Passes with different targets bisect the value. See the
// memory-enhanced test of Plaat, Schaeffer, Pijls and de Bruin, A new paradigm for
// minimax search (1994).
//
// Invariant: every bound in the table is true of the position, whatever line led to
// it. Keys are whole positions, and never just hashes. So forgetting costs only time.
type searcher[P comparable] struct {
	game     *Game[P]
	budget   *budget.Budget
	table    hashTable[P, record]
	capacity int
	line     chunks[question]
	todo     []candidate[P] // the open moves of the last questions of line, in reverse
	window   window
	visited  int64
}

// A record is what the table knows of a position.
type record struct {
	lower, upper value
	work         uint8 // the bit length of the most visits that a bound has taken
	onLine       bool
}

// A question is whether the value of a position on the line of play reaches target.
type question struct {
	id     int32 // in the table
	target value
	best   value // the greatest bound that a move has given
	tried  int   // how many of the moves, in the order of the rules, are done with
	open   int   // how many of the others were put in todo, and are still to be tried
	since  int64 // the count of visits when it was asked
}

// A candidate is a move whose bounds did not answer the question when it was listed.
type candidate[P comparable] struct {
	position P // canonical, and not over
	index    int
}

// reply turns a target v into that of the opponent: a move to a position of value w
// reaches v if and only if w does not reach v.reply().
func (v value) reply() value {
	if v > drawn {
		return v.opposite()
	}
	return v.opposite() + 2
}

// exact returns the value of p.
func (s *searcher[P]) exact(p P) (value, error) {
	lower, upper := lost, won
	for pass := 0; lower < upper; pass++ {
		// The length of a win that has been found is often the true one, so every
		// other pass tries to confirm it. The rest bisect.
		target := upper - (upper-lower)/2
		if pass%2 == 1 && lower > drawn {
			target = lower + 1
		} else if pass%2 == 1 && upper < drawn {
			target = upper
		}
		bound, err := s.test(p, target)
		if err != nil {
			return 0, err
		}
		if bound >= target {
			lower = bound
		} else {
			upper = bound
		}
	}
	return lower, nil
}

// firstReaching returns the first move from p whose value reaches target.
func (s *searcher[P]) firstReaching(p P, target value) (move P, ok bool, err error) {
	moves := slices.Clone(s.game.Moves(p)) // test calls Moves again
	for _, next := range moves {
		bound, err := s.test(next, target.reply())
		if err != nil {
			return move, false, err
		}
		if bound < target.reply() {
			return next, true, nil
		}
	}
	return move, false, nil
}

// test returns a lower bound on the value of p that reaches target, or an upper bound
// that does not.
func (s *searcher[P]) test(p P, target value) (value, error) {
	if err := s.budget.Poll(budget.Callback); err != nil {
		return 0, err
	}
	p, known, err := s.bounds(p)
	if err != nil {
		return 0, err
	}
	if bound, ok := known.answer(target); ok {
		return bound, nil
	}
	if err := s.ask(p, target); err != nil {
		return 0, err
	}
	for {
		q := s.line.at(s.line.len - 1)
		switch {
		case q.best >= q.target || q.open == 0:
			bound := s.conclude(q)
			if bound.label().Plies > mostPositions {
				return 0, tooDeep(mostPositions)
			}
			if s.line.len == 0 {
				return bound, nil
			}
			parent := s.line.at(s.line.len - 1)
			parent.best = max(parent.best, bound.before())
		case len(s.todo) == 0: // its moves were forgotten
			err = s.list(q)
		default:
			err = s.tryNext(q)
		}
		if err != nil {
			return 0, err
		}
	}
}

// bounds returns the canonical form of p, and what is known of it without a search.
func (s *searcher[P]) bounds(p P) (P, record, error) {
	if s.game.over(p) {
		v := s.game.result(p)
		if v == unsettled {
			return p, record{}, noResult(p)
		}
		return p, record{lower: v, upper: v}, nil
	}
	p = s.game.canonical(p)
	return p, s.recall(p), nil
}

func (s *searcher[P]) recall(p P) record {
	if known := s.table.find(p); known != nil {
		return *known
	}
	return record{lower: lost, upper: won}
}

// answer returns the bound that tells whether the value reaches target, if one does.
func (r record) answer(target value) (value, bool) {
	if r.lower >= target {
		return r.lower, true
	}
	return r.upper, r.upper < target
}

// ask puts p on the line of play.
func (s *searcher[P]) ask(p P, target value) error {
	const leastDepth = 4_000_000
	if depth := max(s.capacity, leastDepth); s.line.len == depth {
		return tooDeep(depth)
	}
	// The line cannot be forgotten, so it comes on top of the capacity. It counts
	// twice, so that the time to forget is repaid however long it is.
	if s.table.len()-s.line.len >= max(s.capacity, s.line.len) {
		if err := s.forget(); err != nil {
			return err
		}
	}
	id, err := s.table.intern(p, s.budget)
	if err != nil {
		return err
	}
	known := s.table.value(id)
	if known.onLine {
		return cycleThrough(p)
	}
	if known.lower == absent {
		*known = record{lower: lost, upper: won}
	}
	known.onLine = true
	s.line.push(question{id: int32(id), target: target, since: s.visited})
	s.visited++
	return s.list(s.line.at(s.line.len - 1))
}

func tooDeep(plies int) error {
	return fmt.Errorf("%w: a line of play is longer than %d plies", ErrBudget, plies)
}

// list looks up all the untried moves of the last question before any is searched,
// since an ending or a known position may answer it at once. The moves that stay open
// go to todo.
func (s *searcher[P]) list(q *question) error {
	if err := s.budget.Poll(budget.Callback); err != nil {
		return err
	}
	moves := s.game.Moves(s.table.key(int(q.id)))
	if len(moves) == 0 {
		q.best = s.game.stuck()
	}
	s.window.note(len(moves))
	if !s.window.holds(len(s.todo)) {
		s.todo = s.todo[:0]
	}
	base := len(s.todo)
	for i := q.tried; i < len(moves) && q.best < q.target; i++ {
		if err := pollAmongMoves(s.budget, i); err != nil {
			return err
		}
		p, known, err := s.bounds(moves[i])
		if err != nil {
			return err
		}
		if bound, ok := known.answer(q.target.reply()); ok {
			q.best = max(q.best, bound.before())
		} else {
			s.todo = append(s.todo, candidate[P]{p, i})
		}
	}
	slices.Reverse(s.todo[base:])
	q.open = len(s.todo) - base
	return nil
}

// tryNext takes the next open move of the last question. The search of an earlier
// move may have answered for it.
func (s *searcher[P]) tryNext(q *question) error {
	next := s.todo[len(s.todo)-1]
	s.todo = s.todo[:len(s.todo)-1]
	q.open--
	q.tried = next.index + 1
	if bound, ok := s.recall(next.position).answer(q.target.reply()); ok {
		q.best = max(q.best, bound.before())
		return s.budget.Poll(1)
	}
	return s.ask(next.position, q.target.reply())
}

// conclude takes the last question off the line, and records and returns its answer.
func (s *searcher[P]) conclude(q *question) value {
	known := s.table.value(int(q.id))
	if q.best >= q.target {
		known.lower = q.best
	} else {
		known.upper = q.best
	}
	known.work = max(known.work, uint8(bits.Len64(uint64(s.visited-q.since))))
	known.onLine = false
	s.todo = s.todo[:max(len(s.todo)-q.open, 0)] // it is empty if they were forgotten
	return s.line.pop().best
}

// forget removes half of the positions that are not on the line: those that took the
// least work, and among equals the oldest. The choice does not depend on any hash, so
// every run visits the same positions.
func (s *searcher[P]) forget() error {
	var byWork [65]int
	for id := range s.table.len() {
		if known := s.table.value(id); !known.onLine {
			byWork[known.work]++
		}
	}
	// All with less work than the threshold go, and excess of those with exactly that much.
	threshold, excess := uint8(0), (s.table.len()-s.line.len+1)/2
	for excess > byWork[threshold] {
		excess -= byWork[threshold]
		threshold++
	}
	line := make([]P, s.line.len) // filtering changes their ids
	for i := range line {
		line[i] = s.table.key(int(s.line.at(i).id))
	}
	err := s.table.filter(func(known record) bool {
		if known.onLine {
			return true
		}
		if known.work != threshold {
			return known.work > threshold
		}
		excess--
		return excess < 0
	}, s.budget)
	if err != nil {
		return err
	}
	for i, p := range line {
		id, err := s.table.intern(p, s.budget)
		if err != nil {
			return err
		}
		s.line.at(i).id = int32(id)
	}
	return nil
}
