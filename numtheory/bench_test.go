package numtheory

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"
)

func BenchmarkGrowth(b *testing.B) {
	run := func(name string, n uint64, call func(n uint64)) {
		for _, n := range []uint64{n, 10 * n} {
			b.Run(fmt.Sprintf("%s/n=%d", name, n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					call(n)
				}
			})
		}
	}
	large, halves := slices.Collect(Primes(1<<63, 1<<63+500_000)), slices.Collect(Primes(3e9, 3e9+500_000))
	run("IsPrime/primes", 1000, func(n uint64) {
		for _, p := range large[:n] {
			IsPrime(p)
		}
	})
	run("Factor/semiprimes", 100, func(n uint64) {
		for i := range n {
			Factor(halves[i] * halves[10_000+i])
		}
	})
	run("CountPrimes/low", 1e11, func(n uint64) { _, _ = CountPrimes(b.Context(), 0, n) })
	run("CountPrimes/high", 1e6, func(n uint64) { _, _ = CountPrimes(b.Context(), 1e18, 1e18+n) })
	run("Primes/low", 1e7, func(n uint64) { drain(Primes(0, n)) })
	run("FactorRange/low", 1e6, func(n uint64) { FactorRange(0, n)(func(uint64, Factorization) bool { return true }) })
	run("FactorRange/high", 1e4, func(n uint64) { FactorRange(1e18, 1e18+n)(func(uint64, Factorization) bool { return true }) })
	run("CountPrimes/sieve", 1e7, func(n uint64) { _, _ = CountPrimes(b.Context(), 1e14, 1e14+n) })
	run("NthPrime", 1e9, func(n uint64) { _, _, _ = NthPrime(b.Context(), n) })
	run("PrimesBackward", 1e6, func(n uint64) { drain(PrimesBackward(1e12, 1e12+n)) })
	run("FactorRangeBackward", 1e5, func(n uint64) { FactorRangeBackward(0, n)(func(uint64, Factorization) bool { return true }) })
	run("WithDivisorCount/common", 1e5, func(n uint64) { drain(WithDivisorCount(1e9, 1e9+n, 4)) })
	run("WithDivisorCount/odd", 1e10, func(n uint64) { drain(WithDivisorCount(0, n, 9)) })
	run("WithDivisorCount/rare", 1e9, func(n uint64) { drain(WithDivisorCount(0, n, 1000)) })
	run("WithDivisorCountBackward/rare", 1e13, func(n uint64) { drain(WithDivisorCountBackward(0, n, 5000)) })
	run("Palindromes", 1e9, func(n uint64) { drain(Palindromes(0, n, 10)) })
	run("PalindromesBackward", 1e9, func(n uint64) { drain(PalindromesBackward(0, n, 10)) })
	run("AllSqrtsMod/zero", 1e5, func(n uint64) { drain(AllSqrtsMod(0, n*n)) })
	run("Mask/backward", 1e5, func(n uint64) { drain(mustMask(b, "*1*1*", 10).MultiplesBackward(1, 0, n)) })
	run("Mask/ambiguous", 1e5, func(n uint64) { drain(mustMask(b, "*1*1*", 10).Multiples(1, 0, n)) })
	run("Mask/rare", 1e11, func(n uint64) { drain(mustMask(b, "*123456*", 10).Multiples(1_000_003, 0, n)) })
	run("LogMod/safe", 1e12, func(n uint64) { _, _, _ = LogMod(b.Context(), 4, 9, safePrime(n)) })
	each := func(name string, call func(i uint64)) {
		run(name, 1000, func(n uint64) {
			for i := range n {
				call(i)
			}
		})
	}
	each("SqrtMod/primes", func(i uint64) { SqrtMod(i*i, large[i]) })
	each("OrderMod", func(i uint64) { OrderMod(3, halves[i]) })
	each("PrimitiveRoot", func(i uint64) { PrimitiveRoot(halves[i]) })
	each("PrevPrime", func(i uint64) { PrevPrime(large[i]) })
	each("Root", func(i uint64) { Root(large[i], 3) })
	each("FloorSum", func(i uint64) { _, _ = FloorSum(1e9, halves[i]/3, i, halves[i]) })
	run("NewBinomialTable", 1e5, func(n uint64) { _, _ = NewBinomialTable(n, 1e9+7) })
	table, _ := NewBinomialTable(math.MaxUint64, 531441)
	each("BinomialTable.Choose", func(i uint64) { table.Choose(large[i], i) })
	run("LargestDivisorsRange/many", 1e5, func(n uint64) { LargestDivisorsRange(0, n, 100)(func(uint64, []uint64) bool { return true }) })
	run("LargestDivisorsRange/low", 1e6, func(n uint64) { LargestDivisorsRange(0, n, 4)(func(uint64, []uint64) bool { return true }) })
}

func drain(numbers iter.Seq[uint64]) { numbers(func(uint64) bool { return true }) }
