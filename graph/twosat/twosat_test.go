package twosat_test

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/olymp/olymp/graph/twosat"
	"github.com/olymp/olymp/internal/proptest"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func satisfies(values []bool, clauses []twosat.Clause) bool {
	return !slices.ContainsFunc(clauses, func(c twosat.Clause) bool {
		return values[c[0].Variable] != c[0].Value && values[c[1].Variable] != c[1].Value
	})
}

func opposite(l twosat.Literal) twosat.Literal {
	return twosat.Literal{Variable: l.Variable, Value: !l.Value}
}

// refutes reports whether a chain leads from a literal to its opposite.
func refutes(clauses []twosat.Clause, chain []int, assumed twosat.Literal) bool {
	known := assumed
	for _, i := range chain {
		denied := slices.Index(clauses[i][:], opposite(known))
		if denied < 0 {
			return false
		}
		known = clauses[i][1-denied]
	}
	return known == opposite(assumed)
}

// solve reports whether there is a solution, after checking it or the evidence.
func solve(t require.TestingT, n int, clauses []twosat.Clause) bool {
	values, err := twosat.Solve(n, clauses)
	if err == nil {
		require.Len(t, values, n)
		require.True(t, satisfies(values, clauses))
		return true
	}
	var why *twosat.ContradictionError
	require.ErrorAs(t, err, &why)
	require.ErrorIs(t, err, twosat.ErrContradiction)
	require.Less(t, len(err.Error()), 400)
	require.True(t, refutes(clauses, why.IfTrue, twosat.Is(why.Variable)))
	require.True(t, refutes(clauses, why.IfFalse, twosat.Not(why.Variable)))
	return false
}

func TestSolveMatchesBruteForce(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 7).Draw(t, "n")
		clauses := make([]twosat.Clause, rapid.IntRange(0, 20).Draw(t, "m"))
		for i := range clauses {
			for side := range 2 {
				clauses[i][side] = twosat.Literal{Variable: rapid.IntRange(0, n-1).Draw(t, "variable"), Value: rapid.Bool().Draw(t, "value")}
			}
		}
		want, values := false, make([]bool, n)
		for set := range 1 << n {
			for v := range values {
				values[v] = set>>v&1 == 1
			}
			want = want || satisfies(values, clauses)
		}
		require.Equal(t, want, solve(t, n, clauses))
	})
}

func randomClauses(r *rand.Rand, n, m int) []twosat.Clause {
	clauses := make([]twosat.Clause, m)
	for i := range clauses {
		for side := range 2 {
			clauses[i][side] = twosat.Literal{Variable: r.IntN(n), Value: r.IntN(2) == 0}
		}
	}
	return clauses
}

// Near one clause for each variable both answers are common, and assumptions run long.
func TestSolveProvesItselfNearTheThreshold(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	answers := map[bool]int{}
	for range 200 {
		answers[solve(t, 1000, randomClauses(r, 1000, 1200))]++
	}
	require.Greater(t, min(answers[true], answers[false]), 40)
}

// trap is a chain in which each false variable makes the next one false, but the last
// must be true. Trying false for each in turn takes quadratic time.
func trap(n int) []twosat.Clause {
	clauses := make([]twosat.Clause, n)
	for v := range clauses {
		clauses[v] = twosat.Clause{twosat.Is(v), twosat.Not(v + 1)}
	}
	clauses[n-1][1] = twosat.Is(n - 1)
	return clauses
}

func TestALongChainNeedsNoDeepStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(1 << 20))
	const n = 100_000
	require.True(t, solve(t, n, trap(n)))
	require.False(t, solve(t, n, append(trap(n), twosat.Clause{twosat.Not(0), twosat.Not(0)})))
}

func TestAVariableInNoClauseIsFalse(t *testing.T) {
	values, err := twosat.Solve(3, []twosat.Clause{{twosat.Is(1), twosat.Is(1)}})
	require.NoError(t, err)
	require.Equal(t, []bool{false, true, false}, values)
	require.True(t, solve(t, 0, nil))
}

func TestSolveRefusesBadInput(t *testing.T) {
	for _, n := range []int{-1, 1_000_000_001} {
		_, err := twosat.Solve(n, nil)
		require.ErrorIs(t, err, twosat.ErrRange)
	}
	for _, variable := range []int{-1, 2} {
		_, err := twosat.Solve(2, []twosat.Clause{{twosat.Is(0), twosat.Not(variable)}})
		require.ErrorIs(t, err, twosat.ErrRange)
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		run := func(shape string, clauses []twosat.Clause) {
			b.Run(fmt.Sprintf("Solve/%s/n=%d", shape, n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = twosat.Solve(n, clauses)
				}
			})
		}
		r := rand.New(rand.NewPCG(1, 2))
		run("threshold", randomClauses(r, n, n))
		run("contradictory", randomClauses(r, n, 2*n))
		run("trap", trap(n))
		run("contradictory chain", append(trap(n), twosat.Clause{twosat.Not(0), twosat.Not(0)}))
	}
}
