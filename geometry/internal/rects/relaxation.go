package rects

import (
	"cmp"
	"math"
	"slices"

	"github.com/olymp/olymp/geometry/internal/plane"
	"github.com/olymp/olymp/internal/budget"
)

// A relaxation slides and turns frames until they hold all the points and do not
// overlap. It is a penalty method: the energy is the sum of the squares of how far each
// point is outside its frame, and of how far each corner reaches into another frame.
// That is 0 only at a solution, and smooth enough for [minimize].
//
// It measures in units of the frame's longer side, from the point with the smallest
// coordinates, where the tolerance is tightest. Few points matter, so it works on a
// sample, and adds to it those that a solution leaves out.
type relaxation struct {
	frame  Frame
	budget *budget.Budget
	origin plane.Point
	unit   float64
	half   plane.Point // of a frame's sides
	slack  float64     // how far a point or a corner may be out of place

	pins   []pin // of all the points
	sample []pin
	bound  bool // a point keeps its frame, instead of taking the nearest
	bodies []body
}

// A pin is a point, and the frame that it belongs to or was last nearest to.
type pin struct {
	at    plane.Point
	owner int
}

// A layout is the x, the y and the angle of each frame. The angle is times lever, so that
// equal changes of all three move a frame's sides about as much.
type layout []float64

const lever = 0.4

func (x layout) set(i int, center plane.Point, angle float64) {
	x[3*i], x[3*i+1], x[3*i+2] = center.X, center.Y, lever*angle
}

func (x layout) center(i int) plane.Point { return plane.Point{X: x[3*i], Y: x[3*i+1]} }
func (x layout) angle(i int) float64      { return x[3*i+2] / lever }

// A body is a frame in a layout, and the gradient of the energy with respect to it.
type body struct {
	center, axis plane.Point
	force        plane.Point
	torque       float64
}

// push records that the energy grows by force if the body's place at moves.
func (b *body) push(at, force plane.Point) {
	b.force = b.force.Plus(force)
	b.torque += at.Minus(b.center).Left().Dot(force)
}

// newRelaxation returns a relaxation of k frames, whose longer side must not be 0. If
// owners is not nil, it binds each point to a frame.
func (f Frame) newRelaxation(b *budget.Budget, points []plane.Point, owners []int, k int) *relaxation {
	unit := max(f.Width, f.Height)
	origin := slices.MinFunc(points, func(p, q plane.Point) int { return cmp.Compare(reach(p), reach(q)) })
	r := &relaxation{
		frame:  f,
		budget: b,
		origin: origin,
		unit:   unit,
		half:   plane.Point{X: f.Width / unit / 2, Y: f.Height / unit / 2},
		slack:  f.Tolerance.At(origin) / unit / 2,
		pins:   make([]pin, len(points)),
		bound:  owners != nil,
		bodies: make([]body, k),
	}
	for i, p := range points {
		r.pins[i].at = r.local(p)
		if r.bound {
			r.pins[i].owner = owners[i]
		}
	}
	r.addToSample(r.pins)
	return r
}

func (r *relaxation) local(p plane.Point) plane.Point { return p.Minus(r.origin).Times(1 / r.unit) }

// addToSample adds the pins, or if they are many, enough to outline the frames.
func (r *relaxation) addToSample(pins []pin) {
	const perFrame = 200
	wanted := perFrame * len(r.bodies)
	if len(pins) <= wanted {
		r.sample = append(r.sample, pins...)
		return
	}
	for i := range wanted {
		// Multiples of the golden ratio fall evenly, and in step with no pattern of the input.
		_, share := math.Modf(float64(i) * math.Phi)
		r.sample = append(r.sample, pins[int(share*float64(len(pins)))])
	}
}

// relax improves x. It returns the energy that is left, and whether x is a solution.
func (r *relaxation) relax(x layout) (energy float64, solved bool) {
	for {
		energy = minimize(r.energy, x, r.slack*r.slack)
		if !(energy <= r.slack*r.slack) || r.budget.Err() != nil {
			return energy, false
		}
		r.arrange(x)
		var outside []pin
		for i := range r.pins {
			if r.budget.Spend(1) != nil {
				return energy, false
			}
			if excess := r.settle(&r.pins[i]); excess.Dot(excess) > r.slack*r.slack {
				outside = append(outside, r.pins[i])
			}
		}
		if len(outside) == 0 {
			return energy, true
		}
		r.addToSample(outside)
	}
}

func (r *relaxation) rects(x layout) []Rect {
	rects := make([]Rect, len(r.bodies))
	for i := range rects {
		center := r.origin.Plus(x.center(i).Times(r.unit))
		rects[i] = Rect{center, r.frame.Width, r.frame.Height, max(0, withinHalfTurn(x.angle(i)))}
	}
	return rects
}

func (r *relaxation) arrange(x layout) {
	for i := range r.bodies {
		r.bodies[i] = body{center: x.center(i), axis: plane.Direction(x.angle(i))}
	}
}

// energy is the [objective].
func (r *relaxation) energy(x, gradient []float64) (total float64, ok bool) {
	r.arrange(x)
	for i := range r.sample {
		p := &r.sample[i]
		if excess := r.settle(p); excess != (plane.Point{}) {
			b := &r.bodies[p.owner]
			total += excess.Dot(excess)
			b.push(p.at, unturn(excess, plane.Point{}, b.axis).Times(-2))
		}
	}
	diagonal := 4 * r.half.Dot(r.half) // squared
	for i := range r.bodies {
		if r.budget.Spend(12+i/16) != nil {
			return math.Inf(1), false
		}
		for j := range i {
			if a, b := &r.bodies[i], &r.bodies[j]; a.center.Squared(b.center) < diagonal {
				total += r.collide(a, b)
			}
		}
	}
	for i, b := range r.bodies {
		gradient[3*i], gradient[3*i+1], gradient[3*i+2] = b.force.X, b.force.Y, b.torque/lever
	}
	return total, r.budget.Spend(len(r.sample)/6) == nil
}

// excess returns the vector to p from the nearest place in b, along b's own axes.
func (r *relaxation) excess(b *body, p plane.Point) plane.Point {
	offset := p.Minus(b.center)
	x, y := offset.Dot(b.axis), offset.Dot(b.axis.Left())
	if math.Abs(x) <= r.half.X && math.Abs(y) <= r.half.Y {
		return plane.Point{}
	}
	return plane.Point{X: x - min(max(x, -r.half.X), r.half.X), Y: y - min(max(y, -r.half.Y), r.half.Y)}
}

// settle gives a pin that is not bound to the nearest frame, and returns its excess.
func (r *relaxation) settle(p *pin) plane.Point {
	least := r.excess(&r.bodies[p.owner], p.at)
	if r.bound || least == (plane.Point{}) || r.budget.Spend(1+len(r.bodies)/16) != nil {
		return least
	}
	reach := math.Sqrt(least.Dot(least)) + math.Sqrt(r.half.Dot(r.half))
	for i := range r.bodies {
		if p.at.Squared(r.bodies[i].center) > reach*reach {
			continue
		}
		if excess := r.excess(&r.bodies[i], p.at); excess.Dot(excess) < least.Dot(least) {
			p.owner, least = i, excess
		}
	}
	return least
}

// A contact is a side of one body, and the corners of another that may cross it.
type contact struct {
	wall, other *body
	normal      plane.Point // out of the side
	corners     [4]plane.Point
	depths      [4]float64
	energy      float64
}

// collide returns the energy of two bodies, and pushes them. They are apart if a side of
// one has no corner of the other behind it, so the side with the least energy counts.
func (r *relaxation) collide(a, b *body) float64 {
	least := contact{energy: math.Inf(1)}
	for _, pair := range [2][2]*body{{a, b}, {b, a}} {
		c := contact{wall: pair[0], other: pair[1]}
		along, across := c.other.axis.Times(r.half.X), c.other.axis.Left().Times(r.half.Y)
		front, back := c.other.center.Plus(along), c.other.center.Minus(along)
		c.corners = [4]plane.Point{front.Plus(across), front.Minus(across), back.Plus(across), back.Minus(across)}
		for side, normal := range [2]plane.Point{c.wall.axis, c.wall.axis.Left()} {
			c.measure(normal, [2]float64{r.half.X, r.half.Y}[side])
			if c.energy == 0 {
				return 0
			}
			if c.energy < least.energy {
				least = c
			}
		}
	}
	for i, depth := range least.depths {
		if depth > 0 {
			least.wall.push(least.corners[i], least.normal.Times(2*depth))
			least.other.push(least.corners[i], least.normal.Times(-2*depth))
		}
	}
	return least.energy
}

// measure completes c for the wall's side that faces the other body, of the two that are
// at a distance from its center along normal.
func (c *contact) measure(normal plane.Point, distance float64) {
	c.normal = normal
	if c.other.center.Minus(c.wall.center).Dot(normal) < 0 {
		c.normal = normal.Times(-1)
	}
	c.energy = 0
	for i, corner := range c.corners {
		c.depths[i] = max(0, distance-corner.Minus(c.wall.center).Dot(c.normal))
		c.energy += c.depths[i] * c.depths[i]
	}
}
