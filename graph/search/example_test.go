package search_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"

	"github.com/olymp/olymp/graph/search"
)

func ExampleProblem_Shortest_maze() {
	maze := []string{
		"#######",
		"#S..#E#",
		"#.#.#.#",
		"#.#...#",
		"#######",
	}
	type cell struct{ row, column int }
	path, ok, err := search.Problem[cell]{
		Next: func(c cell) (open []cell) {
			for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				if to := (cell{c.row + step.row, c.column + step.column}); maze[to.row][to.column] != '#' {
					open = append(open, to)
				}
			}
			return open
		},
		Goal: func(c cell) bool { return maze[c.row][c.column] == 'E' },
	}.Shortest(context.Background(), cell{1, 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ok, path.Cost, path.States)
	// Output: true 8 [{1 1} {1 2} {1 3} {2 3} {3 3} {3 4} {3 5} {2 5} {1 5}]
}

// The 8-puzzle has 181,440 boards. With an estimate, even one of the two hardest is
// solved among a small part of them.
func ExampleProblem_Shortest_eightPuzzle() {
	const solved = "12345678_"
	distance := func(i, j int) int { return max(i/3-j/3, j/3-i/3) + max(i%3-j%3, j%3-i%3) }
	puzzle := search.Problem[string]{
		Next: func(board string) (boards []string) {
			gap := strings.IndexByte(board, '_')
			for i := range board {
				if distance(i, gap) == 1 {
					tiles := []byte(board)
					tiles[gap], tiles[i] = tiles[i], tiles[gap]
					boards = append(boards, string(tiles))
				}
			}
			return boards
		},
		Goal: func(board string) bool { return board == solved },
		Estimate: func(board string) (slides int) {
			for i, tile := range board {
				if tile != '_' {
					slides += distance(i, strings.IndexRune(solved, tile))
				}
			}
			return slides
		},
		MaxStates: 20_000,
	}
	path, _, err := puzzle.Shortest(context.Background(), "8672543_1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path.Cost, "slides")
	// Output: 31 slides
}

// Which amounts can be measured with jugs of 6 and 4 liters?
func ExampleProblem_Explore() {
	type jugs struct{ big, small int }
	tree, err := search.Problem[jugs]{
		Next: func(j jugs) []jugs {
			down, up := min(j.big, 4-j.small), min(j.small, 6-j.big)
			return []jugs{
				{6, j.small}, {j.big, 4}, // fill
				{0, j.small}, {j.big, 0}, // empty
				{j.big - down, j.small + down}, {j.big + up, j.small - up}, // pour
			}
		},
	}.Explore(context.Background(), jugs{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tree.PathTo(jugs{big: 2}))
	fmt.Println(tree.CostTo(jugs{big: 3}))
	// Output:
	// {[{0 0} {6 0} {2 4} {2 0}] 3} true
	// 0 false
}

// The numbers that two steps of "add 3" or "double" make of 1.
func ExampleProblem_Within() {
	calculator := search.Problem[int]{Next: func(x int) []int { return []int{x + 3, 2 * x} }}
	tree, err := calculator.Within(context.Background(), 2, 1)
	if err != nil {
		log.Fatal(err)
	}
	for x, steps := range tree.All() {
		fmt.Println(x, "after", steps)
	}
	// Output:
	// 1 after 0
	// 4 after 1
	// 2 after 1
	// 7 after 2
	// 8 after 2
	// 5 after 2
}

// A road is never shorter than the straight line, so that is a safe estimate.
func ExampleWeighted_Shortest() {
	type road = search.Step[string, float64]
	roads := map[string][]road{
		"mill":   {{To: "ford", Cost: 5.5}, {To: "bridge", Cost: 4.25}},
		"ford":   {{To: "market", Cost: 5.5}},
		"bridge": {{To: "ford", Cost: 3}, {To: "market", Cost: 8}},
	}
	places := map[string][2]float64{"mill": {6, 8}, "ford": {3, 4}, "bridge": {6, 4}, "market": {0, 0}}
	path, _, err := search.Weighted[string, float64]{
		Next:     func(place string) []road { return roads[place] },
		Goal:     func(place string) bool { return place == "market" },
		Estimate: func(place string) float64 { return math.Hypot(places[place][0], places[place][1]) },
	}.Shortest(context.Background(), "mill")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(path.States, path.Cost, "km")
	// Output: [mill ford market] 11 km
}

// The best order of a few visits. A state is where the van is, and where it has been.
func ExampleWeighted_Shortest_tour() {
	km := [][]int{ // place 0 is the depot
		{0, 2, 9, 10},
		{1, 0, 6, 4},
		{15, 7, 0, 8},
		{6, 3, 12, 0},
	}
	type van struct{ at, visited int } // visited has a bit for each place
	tour, _, err := search.Weighted[van, int]{
		Next: func(v van) (steps []search.Step[van, int]) {
			for to, length := range km[v.at] {
				if v.visited>>to&1 == 0 {
					steps = append(steps, search.Step[van, int]{To: van{to, v.visited | 1<<to}, Cost: length})
				}
			}
			return steps
		},
		Goal: func(v van) bool { return v == van{0, 1<<len(km) - 1} },
	}.Shortest(context.Background(), van{})
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range tour.States {
		fmt.Print(v.at, " ")
	}
	fmt.Println("in", tour.Cost, "km")
	// Output: 0 2 3 1 0 in 21 km
}

// The floors within 20 seconds of floor 0 or floor 100, where going up is slower.
func ExampleWeighted_Within() {
	stairs := search.Weighted[int, int]{Next: func(floor int) []search.Step[int, int] {
		return []search.Step[int, int]{{To: floor + 1, Cost: 15}, {To: floor - 1, Cost: 9}}
	}}
	tree, err := stairs.Within(context.Background(), 20, 0, 100)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tree.Len(), "floors")
	fmt.Println(tree.PathTo(98))
	// Output:
	// 8 floors
	// {[100 99 98] 18} true
}
