package main

import (
	"context"
	"math"

	"github.com/olymp/olymp/numtheory"
)

func init() {
	solvers["binomial_coefficient"] = binomialCoefficient
	solvers["counting_primes"] = countingPrimes
	solvers["discrete_logarithm_mod"] = discreteLogarithmMod
	solvers["enumerate_primes"] = enumeratePrimes
	solvers["factorize"] = factorize
	solvers["kth_root_integer"] = kthRootInteger
	solvers["primality_test"] = primalityTest
	solvers["primitive_root"] = primitiveRoot
	solvers["sqrt_mod"] = sqrtMod
	solvers["sum_of_floor_of_linear"] = sumOfFloorOfLinear
}

// lineOrNone writes a line with x, or with -1 if there is none.
func lineOrNone(out *writer, x uint64, ok bool) {
	if ok {
		out.uint64(x)
	} else {
		out.int(-1)
	}
	out.endLine()
}

func binomialCoefficient(in *reader, out *writer) {
	queries, m := in.int(), in.uint64()
	table := must(numtheory.NewBinomialTable(math.MaxUint64, m))
	for range queries {
		n, k := in.uint64(), in.uint64()
		out.uint64(table.Choose(n, k))
		out.endLine()
	}
}

func countingPrimes(in *reader, out *writer) {
	out.uint64(must(numtheory.CountPrimes(context.Background(), 0, in.uint64()+1)))
	out.endLine()
}

func discreteLogarithmMod(in *reader, out *writer) {
	for range in.int() {
		a, b, m := in.uint64(), in.uint64(), in.uint64()
		x, ok, err := numtheory.LogMod(context.Background(), a, b, m)
		check(err)
		lineOrNone(out, x, ok)
	}
}

func enumeratePrimes(in *reader, out *writer) {
	n, stride, next := in.uint64(), in.int(), in.int()
	count := 0
	chosen := make([]uint32, 0, 1_000_000) // the most that the task asks for
	for p := range numtheory.Primes(0, n+1) {
		if count == next {
			chosen = append(chosen, uint32(p))
			next += stride
		}
		count++
	}
	out.line(count, len(chosen))
	for _, p := range chosen {
		out.uint64(uint64(p))
	}
	out.endLine()
}

func factorize(in *reader, out *writer) {
	for range in.int() {
		factors := numtheory.Factor(in.uint64()).Factors()
		out.int(len(factors))
		for _, p := range factors {
			out.uint64(p)
		}
		out.endLine()
	}
}

func kthRootInteger(in *reader, out *writer) {
	for range in.int() {
		n, k := in.uint64(), in.int()
		out.uint64(numtheory.Root(n, k))
		out.endLine()
	}
}

func primalityTest(in *reader, out *writer) {
	for range in.int() {
		if numtheory.IsPrime(in.uint64()) {
			out.word("Yes")
		} else {
			out.word("No")
		}
		out.endLine()
	}
}

func primitiveRoot(in *reader, out *writer) {
	for range in.int() {
		g, ok := numtheory.PrimitiveRoot(in.uint64())
		lineOrNone(out, g, ok)
	}
}

func sqrtMod(in *reader, out *writer) {
	for range in.int() {
		a, p := in.uint64(), in.uint64()
		x, ok := numtheory.SqrtMod(a, p)
		lineOrNone(out, x, ok)
	}
}

func sumOfFloorOfLinear(in *reader, out *writer) {
	for range in.int() {
		n, m := in.uint64(), in.uint64()
		a, b := in.uint64(), in.uint64()
		out.uint64(must(numtheory.FloorSum(n, a, b, m)))
		out.endLine()
	}
}
