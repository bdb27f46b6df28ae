package geometry

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func BenchmarkGrowthOfClusterings(b *testing.B) {
	calls := []struct {
		name string
		call func([]Point) error
	}{
		{"Split", func(p []Point) error { return errOf(Clusterer{}.Split(p)) }},
		{"SplitInK", func(p []Point) error { return errOf(Clusterer{K: 2}.Split(p)) }},
		{"Assess", func(p []Point) error { return errOf(Clusterer{}.Assess(b.Context(), p)) }},
		{"DBSCAN", func(p []Point) error { return errOf(DBSCAN(p, 0.05, 5)) }},
		{"KMeans", func(p []Point) error { return errOf(KMeans(b.Context(), p, 2, 1)) }},
	}
	for _, shape := range []string{"blob", "ring", "grid", "rails"} {
		for _, n := range []int{10_000, 100_000} {
			points := makePoints(shape, n, rand.New(rand.NewPCG(1, 2)))
			for _, c := range calls {
				b.Run(fmt.Sprintf("%s/%s/n=%d", c.name, shape, n), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						require.NoError(b, c.call(points))
					}
				})
			}
		}
	}
}
