package game

import "slices"

// A descent values positions depth first, each after all its moves, as a recursive
// minimax with a memo would. A position stays unsettled if one of its moves is, which
// happens if and only if it can reach a cycle.
//
// The untried moves along a line of play can far outnumber the positions: they are
// n²/2 on a Nim heap of n. So when they outgrow their [window], the line is
// suspended: its positions are kept, and their moves forgotten. When the search comes
// back to such a position it asks for the moves again, and finds those that it has
// tried in the table.
type descent[P comparable] struct {
	sifter[P]            // whose todo has the untried moves of line, frame after frame
	suspended roster[P]  // the older part of the line of play
	line      []frame[P] // the rest of it
	window    window
	cyclic    roster[P] // the positions that were left unsettled
}

// A frame is a position on the line of play.
type frame[P comparable] struct {
	located[P]
	seen span // the values of the moves that have been tried
	base int  // where its untried moves start in todo
}

// descend returns the positions that it leaves unsettled.
func (s solver[P]) descend() (*roster[P], error) {
	d := &descent[P]{
		sifter:    sifter[P]{solver: s, mark: surveyed},
		suspended: roster[P]{table: &s.table},
		cyclic:    roster[P]{table: &s.table},
	}
	for i := range slices.Backward(s.starts) {
		if err := d.run(s.starts[i : i+1]); err != nil {
			return nil, err
		}
	}
	cyclic := d.cyclic // a copy, which lets go of d
	return &cyclic, nil
}

// run values all that a start leads to, which comes as a list of one.
func (d *descent[P]) run(start []P) error {
	if _, err := d.sift(start); err != nil {
		return err
	}
	if len(d.todo) == 0 {
		return nil // it is over, or an earlier start has led to it
	}
	next := d.todo[0]
	d.todo = d.todo[:0]
	for {
		if err := d.enter(next); err != nil {
			return err
		}
		if !d.advance(&next) {
			return nil
		}
	}
}

// advance finds the next position to enter, and settles those on the line that need
// no other. It reports false once the line is empty.
func (d *descent[P]) advance(next *located[P]) bool {
	f := &d.line[len(d.line)-1]
	for {
		for len(d.todo) > f.base {
			move := &d.todo[len(d.todo)-1]
			d.todo = d.todo[:len(d.todo)-1]
			v := *d.table.at(move.where)
			if v < lost {
				*next = *move
				return true
			}
			f.seen = f.seen.with(v) // another line has reached it since it was sifted
		}
		v := d.settle(f)
		d.line = d.line[:len(d.line)-1]
		if len(d.line) == 0 {
			break
		}
		f = &d.line[len(d.line)-1]
		f.seen = f.seen.with(v)
	}
	if d.suspended.len() == 0 {
		return false
	}
	*next = d.suspended.pop()
	return true
}

// enter puts a position on the line of play, or back on it, and sifts its moves.
func (d *descent[P]) enter(at located[P]) error {
	if !d.window.holds(len(d.todo) + len(d.line)) {
		for _, f := range d.line {
			d.suspended.push(f.located)
		}
		d.line = d.line[:0]
		d.todo = d.todo[:0]
	}
	if cell := d.table.at(at.where); *cell < lost {
		*cell += unsettled - surveyed // with the same level
	}
	base := len(d.todo)
	moves := d.game.Moves(at.position)
	d.window.note(len(moves))
	seen, err := d.sift(moves)
	if err != nil {
		return err
	}
	d.line = append(d.line, frame[P]{}) // filling it in place is faster than copying it
	f := &d.line[len(d.line)-1]
	f.located = at
	f.seen = seen
	f.base = base
	return nil
}

// settle stores and returns the value of a frame whose moves have all been tried.
//
// A label that takes more plies than are left is doubtful, since a quicker win may
// lie beyond the depth. A doubtful move cannot spoil a win within them: if it were a
// quicker one, it would have been decided too.
func (d *descent[P]) settle(f *frame[P]) value {
	cell := d.table.at(f.where)
	switch {
	case f.seen.most >= unsettled:
		d.cyclic.push(f.located)
	case f.seen.most == absent:
		*cell = d.game.stuck()
	case f.seen.most == doubtful && f.seen.least >= drawn:
		*cell = doubtful
	default:
		level := int(*cell - unsettled)
		*cell = f.seen.least.before().within(d.plies - level)
	}
	return *cell
}
