package numtheory

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A maskItem matches one digit of a class, or if it is a run, any number of them.
type maskItem struct {
	ranges  []digitRange
	negated bool
	run     bool
}

type digitRange struct{ first, last uint64 }

func (item maskItem) takes(digit uint64) bool {
	listed := slices.ContainsFunc(item.ranges, func(r digitRange) bool { return r.first <= digit && digit <= r.last })
	return listed != item.negated
}

// onlyDigit returns the digit of an item that is written as just one.
func (item maskItem) onlyDigit() (uint64, bool) {
	if item.run || item.negated || len(item.ranges) != 1 {
		return 0, false
	}
	r := item.ranges[0]
	return r.first, r.first == r.last
}

// maxPattern bounds the bytes of a pattern, and so the time of grouping its digits.
const maxPattern = 10_000

// A maskParser reads a pattern from left to right.
type maskParser struct {
	pattern string
	rest    string // what is unread
	base    uint64
}

func parseItems(pattern string, base uint64) ([]maskItem, error) {
	switch {
	case base < 2:
		return nil, fmt.Errorf("%w: the base is %d; expected 2 or more", ErrMask, base)
	case pattern == "":
		return nil, fmt.Errorf("%w: the pattern is empty", ErrMask)
	case len(pattern) > maxPattern:
		return nil, fmt.Errorf("%w: a mask of %d bytes; expected at most %d", ErrRange, len(pattern), maxPattern)
	}
	p := maskParser{pattern: pattern, rest: pattern, base: base}
	var items []maskItem
	for p.rest != "" {
		item, err := p.item()
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if len(items) >= maxStates {
		return nil, fmt.Errorf("%w: a mask of %d items; expected at most %d", ErrRange, len(items), maxStates-1)
	}
	return items, nil
}

// skip reads prefix, if it comes next.
func (p *maskParser) skip(prefix string) bool {
	rest, found := strings.CutPrefix(p.rest, prefix)
	p.rest = rest
	return found
}

// expected returns the error for what comes next.
func (p *maskParser) expected(what string) error {
	if p.rest == "" {
		return fmt.Errorf("%w: %q ends too soon; expected %s", ErrMask, p.pattern, what)
	}
	next, _ := utf8.DecodeRuneInString(p.rest)
	position := len(p.pattern) - len(p.rest) + 1 // all before it is ASCII
	return fmt.Errorf("%w: %q has %q as character %d; expected %s", ErrMask, p.pattern, next, position, what)
}

func (p *maskParser) item() (maskItem, error) {
	switch {
	case p.skip("?"):
		return maskItem{negated: true}, nil
	case p.skip("*"):
		return maskItem{negated: true, run: true}, nil
	case p.skip("["):
		return p.class("]")
	case p.skip("{"):
		item, err := p.class("}")
		item.run = true
		return item, err
	}
	digit, ok := p.digit()
	if !ok {
		return maskItem{}, p.expected(p.aDigit() + ", ?, *, [ or {")
	}
	return maskItem{ranges: []digitRange{{digit, digit}}}, nil
}

// class reads what follows an opening bracket.
func (p *maskParser) class(closing string) (maskItem, error) {
	item := maskItem{negated: p.skip("^")}
	for len(item.ranges) == 0 || !p.skip(closing) {
		first, ok := p.digit()
		if !ok && len(item.ranges) == 0 {
			return maskItem{}, p.expected(p.aDigit())
		}
		if !ok {
			return maskItem{}, p.expected(p.aDigit() + " or " + closing)
		}
		last := first
		if p.skip("-") {
			atLast := *p
			last, ok = p.digit()
			if !ok || last < first {
				return maskItem{}, atLast.expected(fmt.Sprintf("%s, from %d up", p.aDigit(), first))
			}
		}
		item.ranges = append(item.ranges, digitRange{first, last})
	}
	return item, nil
}

// digit reads a digit of the base, if one comes next.
func (p *maskParser) digit() (uint64, bool) {
	if p.rest == "" {
		return 0, false
	}
	text, rest := p.rest[:1], p.rest[1:]
	notation := 36
	closed := true
	if text == "(" {
		text, rest, closed = strings.Cut(rest, ")")
		notation = 10
	}
	digit, err := strconv.ParseUint(text, notation, 64)
	if !closed || err != nil || digit >= p.base {
		return 0, false
	}
	p.rest = rest
	return digit, true
}

func (p *maskParser) aDigit() string { return fmt.Sprintf("a digit of base %d", p.base) }
