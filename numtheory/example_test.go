package numtheory_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"slices"

	"github.com/olymp/olymp/numtheory"
)

func ExampleIsPrime() {
	fmt.Println(numtheory.IsPrime(1<<61-1), numtheory.IsPrime(561))
	// Output: true false
}

func ExampleNextPrime() {
	fmt.Println(numtheory.NextPrime(1_000_000))
	// Output: 1000003 true
}

func ExampleFactor() {
	f := numtheory.Factor(360)
	fmt.Println(f)
	fmt.Println(f.DivisorCount(), f.LargestDivisors(3), f.Totient())
	fmt.Println(numtheory.Factor(math.MaxUint64))
	// Output:
	// 2^3 × 3^2 × 5
	// 24 [360 180 120] 96
	// 3 × 5 × 17 × 257 × 641 × 65537 × 6700417
}

// A perfect number is half the sum of its divisors.
func ExampleFactorRange() {
	for n, factors := range numtheory.FactorRange(1, 10_000) {
		if sum, err := factors.DivisorSum(); err == nil && sum == 2*n {
			fmt.Println(n, "=", factors)
		}
	}
	// Output:
	// 6 = 2 × 3
	// 28 = 2^2 × 7
	// 496 = 2^4 × 31
	// 8128 = 2^6 × 127
}

func ExampleLargestDivisorsRange() {
	for n, divisors := range numtheory.LargestDivisorsRange(100, 103, 3) {
		fmt.Println(n, divisors)
	}
	// Output:
	// 100 [100 50 25]
	// 101 [101 1]
	// 102 [102 51 34]
}

func ExamplePrimes() {
	fmt.Println(slices.Collect(numtheory.Primes(1e12, 1e12+70)))
	// Output: [1000000000039 1000000000061 1000000000063]
}

func ExampleCountPrimes() {
	fmt.Println(numtheory.CountPrimes(context.Background(), 0, 1_000_000))
	// Output: 78498 <nil>
}

func ExampleLCM() {
	fmt.Println(numtheory.LCM(4, 6, 10))
	_, err := numtheory.LCM(1<<63, 3)
	fmt.Println(errors.Is(err, numtheory.ErrOverflow))
	// Output:
	// 60 <nil>
	// true
}

func ExampleBinomial() {
	fmt.Println(numtheory.Binomial(52, 5))
	// Output: 2598960 <nil>
}

func ExampleInvMod() {
	inverse, ok := numtheory.InvMod(3, 10)
	fmt.Println(inverse, ok, numtheory.MulMod(3, inverse, 10))
	// Output: 7 true 1
}

// One ferry calls on day 1 and every 4 days, another on day 3 and every 6.
func ExampleCRT() {
	both, ok, err := numtheory.CRT(
		numtheory.Congruence{Residue: 1, Modulus: 4},
		numtheory.Congruence{Residue: 3, Modulus: 6},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ok, "on day", both.Residue, "and every", both.Modulus)
	// Output: true on day 9 and every 12
}

func ExampleIsPalindrome() {
	fmt.Println(numtheory.Digits(585, 2), numtheory.IsPalindrome(585, 2), numtheory.IsPalindrome(585, 10))
	// Output: [1 0 0 1 0 0 1 0 0 1] true true
}

func ExamplePrevPrime() {
	fmt.Println(numtheory.PrevPrime(1 << 32))
	fmt.Println(numtheory.PrevPrime(2))
	// Output:
	// 4294967291 true
	// 0 false
}

func ExampleNthPrime() {
	fmt.Println(numtheory.NthPrime(context.Background(), 1))
	fmt.Println(numtheory.NthPrime(context.Background(), 1e9))
	// Output:
	// 2 true <nil>
	// 22801763489 true <nil>
}

func ExamplePrimesBackward() {
	fmt.Println(slices.Collect(numtheory.PrimesBackward(80, 101)))
	// Output: [97 89 83]
}

func ExampleFactorization_Factors() {
	f := numtheory.Factor(360)
	fmt.Println(f.Factors(), f.Primes(), f.Mobius())
	// Output: [2 2 2 3 3 5] [2 3 5] 0
}

func ExampleFactorRangeBackward() {
	for n, factors := range numtheory.FactorRangeBackward(0, 1000) {
		if len(factors.Primes()) == 4 {
			fmt.Println(n, "=", factors)
			break
		}
	}
	// Output: 990 = 2 × 3^2 × 5 × 11
}

// How many tiles does it take to lay a rectangle in 500 ways?
func ExampleWithDivisorCount() {
	for n := range numtheory.WithDivisorCount(1, math.MaxUint64, 1000) {
		fmt.Println(n, "=", numtheory.Factor(n))
		break
	}
	fmt.Println(slices.Collect(numtheory.WithDivisorCount(1, 10_000, 5)))
	// Output:
	// 810810000 = 2^4 × 3^4 × 5^4 × 7 × 11 × 13
	// [16 81 625 2401]
}

func ExampleRoot() {
	fmt.Println(numtheory.Root(1e18, 3), numtheory.Root(1e18-1, 3))
	// Output: 1000000 999999
}

// A worker earns 3 days of leave for each 7 weeks, counted in whole days. This adds up the
// balance at the start of each of 52 weeks.
func ExampleFloorSum() {
	fmt.Println(numtheory.FloorSum(52, 3, 0, 7))
	// Output: 546 <nil>
}

func ExampleSqrtMod() {
	fmt.Println(numtheory.SqrtMod(23, 77))
	fmt.Println(slices.Collect(numtheory.AllSqrtsMod(23, 77)))
	fmt.Println(numtheory.SqrtMod(2, 77))
	// Output:
	// 10 true
	// [10 32 45 67]
	// 0 false
}

// Which is the first power of 2 that ends in 736?
func ExampleLogMod() {
	fmt.Println(numtheory.LogMod(context.Background(), 2, 736, 1000))
	// Output: 36 true <nil>
}

// The decimal digits of 1/41 repeat after five places.
func ExampleOrderMod() {
	fmt.Println(numtheory.OrderMod(10, 41))
	// Output: 5 true
}

func ExamplePrimitiveRoot() {
	fmt.Println(numtheory.PrimitiveRoot(998244353))
	fmt.Println(numtheory.PrimitiveRoot(8))
	// Output:
	// 3 true
	// 0 false
}

// The last six digits of two binomial coefficients.
func ExampleBinomialTable() {
	table, err := numtheory.NewBinomialTable(math.MaxUint64, 1_000_000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Choose(100, 50), table.Choose(1e18-1, 3))
	// Output: 497256 999999
}

func ExampleDigitSum() {
	fmt.Println(numtheory.DigitSum(2025, 10), numtheory.DigitSum(255, 2))
	// Output: 9 8
}

func ExamplePalindromes() {
	fmt.Println(slices.Collect(numtheory.Palindromes(80, 121, 10)))
	// Output: [88 99 101 111]
}

func ExampleMask_Multiples() {
	mask, err := numtheory.ParseMask("123*567?", 10)
	if err != nil {
		log.Fatal(err)
	}
	for n := range mask.Multiples(169, 0, 1e8) {
		fmt.Println(n, n/169)
	}
	// Output:
	// 12325677 72933
	// 12385672 73288
}

func ExampleParseMask() {
	// An odd digit, and then only even ones.
	mask, err := numtheory.ParseMask("[13579]{02468}", 10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(mask.Match(7), mask.Match(7240), mask.Match(7241))
	// Output: true true false
}
