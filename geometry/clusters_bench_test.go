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
		{"Margins", func(p []Point) error { return errOf(Clustering{Clusters: [][]int{{0, 1}, {2}}}.Margins(p)) }},
	}
	shapes := []struct {
		name string
		size int
	}{{"blob", 10_000}, {"ring", 10_000}, {"grid", 10_000}, {"rails", 10_000}, {"line", 3000}, {"circle", 3000}, {"scales", 3000}}
	for _, shape := range shapes {
		for _, n := range []int{shape.size, 10 * shape.size} {
			points := makePoints(shape.name, n, rand.New(rand.NewPCG(1, 2)))
			for _, c := range calls {
				b.Run(fmt.Sprintf("%s/%s/n=%d", c.name, shape.name, n), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						require.NoError(b, c.call(points))
					}
				})
			}
		}
	}
}
