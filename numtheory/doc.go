// Package numtheory does exact arithmetic on all of uint64: primes, factors,
// divisors, congruences and digits. Nothing wraps silently: a result that does not
// fit is an error that wraps [ErrOverflow].
//
// # Where to start
//
//   - One number: [IsPrime], [NextPrime], [PrevPrime], and [Factor], whose
//     [Factorization] gives the primes, the divisors, their count and sum, the totient
//     and the Möbius function.
//   - Counting primes: [CountPrimes], [NthPrime].
//   - The numbers of a range: [Primes], [FactorRange], [LargestDivisorsRange],
//     [WithDivisorCount], [Palindromes], [Mask.Multiples]. Most have a twin that goes
//     downward, such as [PrimesBackward].
//   - Arithmetic: [GCD], [LCM], [Binomial], [Sqrt], [Root], [FloorSum].
//   - Modulo any m: [MulMod], [PowMod], [InvMod], [SqrtMod], [AllSqrtsMod], [LogMod],
//     [OrderMod], [PrimitiveRoot], [CRT], [BinomialTable].
//   - Notation: [Digits], [DigitSum], [IsPalindrome], [ParseMask].
//
// Ranges are half-open, lo ≤ n < hi, and empty if hi ≤ lo. So no range holds 2⁶⁴−1,
// which is not prime and which [Factor] accepts.
//
// # Costs
//
// Testing a number takes O(log n) multiplications, under a microsecond. Factoring takes
// tens of microseconds for the hardest numbers. The iterators over a range use bounded
// memory from any start. Running times depend on the values, so the package is unfit for
// cryptography.
//
// # Methods
//
// Primality is by the Baillie–PSW test, which has no exception below 2⁶⁴. Factoring is by
// trial division, Pollard's rho and elliptic curves; counting by the method of Meissel and
// Lehmer; logarithms by that of Pohlig and Hellman. The source code outlines each.
package numtheory
