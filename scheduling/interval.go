package scheduling

import "fmt"

// Integer is the constraint on times, sizes and weights: any integer type.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// An Interval is the times t with Start ≤ t < End.
//
// If Start == End it is empty. It then covers no time and adds no load, but it is
// still an event that can be chosen or given a room, at a moment that is not
// strictly inside another interval there.
type Interval[T Integer] struct {
	Start, End T
}

// Inclusive returns the interval of the whole numbers from first to last, both
// included, such as the days of a stay. Its End is last+1.
//
// An error wraps [ErrInterval] if last < first, or [ErrOverflow] if last is the
// greatest value of T.
func Inclusive[T Integer](first, last T) (Interval[T], error) {
	if last < first {
		return Interval[T]{}, fmt.Errorf("%w: from %v to %v", ErrInterval, first, last)
	}
	end, ok := add(last, 1)
	if !ok {
		return Interval[T]{}, fmt.Errorf("%w: the end of an interval that includes %v", ErrOverflow, last)
	}
	return Interval[T]{first, end}, nil
}

// Len returns the length of iv: End-Start, or 0 if it ends before it starts. It is a
// uint64 because it may not fit in T; where it does, End-Start keeps the type.
func (iv Interval[T]) Len() uint64 {
	if iv.End < iv.Start {
		return 0
	}
	return uint64(iv.End) - uint64(iv.Start)
}

// Contains reports whether Start ≤ t < End.
func (iv Interval[T]) Contains(t T) bool {
	return iv.Start <= t && t < iv.End
}

// Covers reports whether iv contains every time that other does. That is always so
// if other is empty.
func (iv Interval[T]) Covers(other Interval[T]) bool {
	return other.Len() == 0 || iv.Start <= other.Start && other.End <= iv.End
}

// Overlaps reports whether some time is in both intervals. Intervals that only touch
// do not overlap, and an empty one overlaps nothing.
func (iv Interval[T]) Overlaps(other Interval[T]) bool {
	return max(iv.Start, other.Start) < min(iv.End, other.End)
}

// Intersect returns the times that are in both intervals. If there are none, it
// returns the zero Interval.
func (iv Interval[T]) Intersect(other Interval[T]) Interval[T] {
	if !iv.Overlaps(other) {
		return Interval[T]{}
	}
	return Interval[T]{max(iv.Start, other.Start), min(iv.End, other.End)}
}

// add returns a+b, for b ≥ 0, and whether that fits in T.
func add[T Integer](a, b T) (T, bool) {
	sum := a + b
	return sum, sum >= a
}

// clears reports whether after ≥ before+gap, for gap ≥ 0, without wrapping.
func clears[T Integer](before, after, gap T) bool {
	return before <= after && uint64(after)-uint64(before) >= uint64(gap)
}
