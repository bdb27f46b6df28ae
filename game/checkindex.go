package game

import (
	"context"
	"fmt"

	"github.com/olymp/olymp/internal/budget"
)

// CheckIndex is for tests. It returns nil if Index gives no number to two of the
// positions that can be reached from the starts, or if Index is nil. Otherwise the
// error wraps [ErrIndex] and names the first such pair, breadth first.
//
// If the game has more positions than MaxPositions, as one with no bound does, an
// error that wraps [ErrBudget] means that so many nearest the starts are sound. Any
// other wraps [ErrRules] or [ErrNegative], or is that of ctx.
//
// It takes time linear in the moves, and memory linear in the positions.
func (g Game[P]) CheckIndex(ctx context.Context, starts ...P) error {
	if g.Moves == nil {
		return errNoMoves
	}
	b, err := newBudget(ctx, g.MaxPositions)
	if err != nil || g.Index == nil {
		return err
	}
	c := indexCheck[P]{game: &g, budget: b, seen: newHashTable[P, struct{}](), owners: newHashTable[int, int32]()}
	if err := c.visitAll(starts); err != nil {
		return err
	}
	// Visiting appends the new positions to seen, so that is the queue of the search.
	for id := 0; id < c.seen.len(); id++ {
		if err := b.Poll(budget.Callback); err != nil {
			return err
		}
		if err := c.visitAll(g.Moves(c.seen.key(id))); err != nil {
			return err
		}
	}
	return nil
}

// An indexCheck is a breadth-first search for two positions with one number.
type indexCheck[P comparable] struct {
	game   *Game[P]
	budget *budget.Budget
	seen   hashTable[P, struct{}]
	owners hashTable[int, int32] // for each number, the id in seen of its position
}

func (c *indexCheck[P]) visitAll(positions []P) error {
	for _, p := range positions {
		if err := c.budget.Poll(budget.Callback); err != nil {
			return err
		}
		if c.game.over(p) {
			continue
		}
		if err := c.visit(c.game.canonical(p)); err != nil {
			return err
		}
	}
	return nil
}

// visit records a canonical position and its number, if it is new.
func (c *indexCheck[P]) visit(p P) error {
	before := c.seen.len()
	id, err := c.seen.intern(p, c.budget)
	if err != nil {
		return err
	}
	if id < before {
		return nil
	}
	if err := c.budget.Spend(1); err != nil {
		return err
	}
	number := c.game.Index(p)
	if number < 0 {
		return nil
	}
	if owner := c.owners.find(number); owner != nil {
		return fmt.Errorf("%w: %v and %v both have %d", ErrIndex, c.seen.key(int(*owner)), p, number)
	}
	at, err := c.owners.intern(number, c.budget)
	if err != nil {
		return err
	}
	*c.owners.value(at) = int32(id)
	return nil
}
