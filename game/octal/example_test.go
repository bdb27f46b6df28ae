package octal_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/olymp/olymp/game/octal"
)

// In Kayles a move knocks down one pin of a row, or two that stand side by side.
func Example() {
	kayles, err := octal.Rules{Code: "0.77"}.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(kayles.Period())
	fmt.Println(kayles.Grundy(1e18))
	fmt.Println(kayles.WinningMove(1e18))
	// Output:
	// 71 12
	// 1
	// {0 [1 999999999999999997]} true
}

// A move takes 1, 3 or 4 stones from one heap.
func ExampleSolution_WinningMove() {
	s, err := octal.Rules{Subtract: []int{1, 3, 4}}.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.WinningMove(1e18, 12))
	fmt.Println(s.WinningMove(7, 9))
	// Output:
	// {1 [8]} true
	// {0 []} false
}

// No period is known for Treblecross.
func ExampleRules_Solve() {
	_, err := octal.Rules{Code: "0.007", MaxPositions: 1000}.Solve(context.Background())
	fmt.Println(errors.Is(err, octal.ErrBudget))
	fmt.Println(err)
	// Output:
	// true
	// octal: no period was proved by the heaps up to 999, where MaxPositions ran out
}
