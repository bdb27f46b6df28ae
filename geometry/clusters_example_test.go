package geometry_test

import (
	"context"
	"fmt"
	"log"

	"github.com/olymp/olymp/geometry"
)

// Which houses can be wired together, if a cable is at most 3 long?
func ExampleClusterer() {
	houses := []geometry.Point{
		{0, 0}, {1, 0}, {0, 1}, {1, 1}, {4, 1}, // a village, and a farm within reach
		{20, 0}, {21, 0}, {20, 1}, // another village
		{12, 9}, // a hut
	}
	found, err := geometry.Clusterer{K: 2, NoiseBeyond: 3}.Split(houses)
	fmt.Println(found.Clusters, found.Noise, err)
	// Output: [[0 1 2 3 4] [5 6 7]] [8] <nil>
}

// Does the farm belong to the village? The points alone leave that open.
func ExampleClusterer_Assess() {
	houses := []geometry.Point{
		{0, 0}, {1, 0}, {0, 1}, {1, 1}, {4, 1},
		{20, 0}, {21, 0}, {20, 1}, {21, 1},
	}
	found, err := geometry.Clusterer{K: 2}.Assess(context.Background(), houses)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found.Clusters, "noise", found.Noise)
	for _, other := range found.Alternatives {
		fmt.Println("or", other.Clusters, "noise", other.Noise)
	}
	// Output:
	// [[0 1 2 3] [5 6 7 8]] noise [4]
	// or [[0 1 2 3 4] [5 6 7 8]] noise []
}

// Two plots of 4 by 3, and a tree that stands in neither.
func ExampleClusterer_AssessRects() {
	trees := []geometry.Point{{0, 0}, {4, 0}, {0, 3}, {4, 3}, {20, 0}, {24, 0}, {20, 3}, {24, 3}, {10, 40}}
	plots, err := geometry.Clusterer{K: 2}.AssessRects(context.Background(), trees, 4, 3)
	if err != nil {
		log.Fatal(err)
	}
	for i, cluster := range plots.Clusters {
		fmt.Printf("%v around %.1f\n", cluster, plots.Rects[i].Center)
	}
	fmt.Println("noise", plots.Noise)
	// Output:
	// [0 1 2 3] around {2.0 1.5}
	// [4 5 6 7] around {22.0 1.5}
	// noise [8]
}

func ExampleClustering_Margins() {
	points := []geometry.Point{{0, 0}, {1, 0}, {3, 0}, {12, 0}, {13, 0}, {14, 0}, {20, 0}}
	found, err := geometry.Clusters(points)
	if err != nil {
		log.Fatal(err)
	}
	margins, err := found.Margins(points)
	if err != nil {
		log.Fatal(err)
	}
	for i, margin := range margins {
		fmt.Printf("%v %+v\n", found.Clusters[i], margin)
	}
	// Output:
	// [0 1 2] {Step:2 Gap:9 ToNoise:false}
	// [3 4 5] {Step:1 Gap:6 ToNoise:true}
}

// A hot spot is where 3 accidents lie within 10 meters of one of them.
func ExampleDBSCAN() {
	accidents := []geometry.Point{{0, 0}, {6, 0}, {12, 0}, {200, 0}, {205, 0}, {500, 0}, {503, 4}, {500, 8}}
	spots, err := geometry.DBSCAN(accidents, 10, 3)
	fmt.Println(spots.Clusters, spots.Noise, err)
	// Output: [[0 1 2] [5 6 7]] [3 4] <nil>
}

// Share the houses of one street between two couriers.
func ExampleKMeans() {
	houses := []geometry.Point{{0, 0}, {1, 0}, {2, 0}, {3.5, 0}, {5, 0}, {6, 0}, {6.5, 0}, {7, 0}}
	rounds, err := geometry.KMeans(context.Background(), houses, 2, 1)
	fmt.Println(rounds.Clusters, err)
	// Output: [[0 1 2 3] [4 5 6 7]] <nil>
}
