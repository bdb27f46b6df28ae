// Package density divides points in the plane into clusters and noise, by rules of
// thumb that use only ratios of distances and counts of points.
//
// # Outline
//
// Clusters are separated by valleys of density, and noise is cut off by gaps.
//
//  1. [New] gives each point a core distance, small where points are dense, and
//     links the points by their mutual reachability, as HDBSCAN does. As the level
//     rises, groups grow from the peaks of density and meet in the valleys
//     (hierarchy.go).
//  2. A valley scores by the lesser of the two groups that meet in it: how far that
//     stands above the valley, weighted by its size. So a few outliers never outrank
//     two large groups, which is the balance that Genie seeks. This is a form of runt
//     pruning. Chance makes many valleys of like scores, so the real ones are those
//     above the greatest drop in the ranking (valleys.go).
//  3. Cutting them leaves pieces. Smoothing hides small groups and narrow gaps, so
//     each piece is then examined by single linkage: where groups with a clear gap
//     around them hold most of it, they are its bodies, and the rest is left over
//     (gaps.go).
//  4. A thin trail that brushes a solid body leaves no gap, so it is told by its shape,
//     and set apart (trails.go).
//  5. The bodies that are large enough become the clusters, and take in the leftover
//     points that they can reach. What remains is noise (reading.go).
//
// Each step ends in a comparison that could be close. Deciding a close one the other
// way gives another reading, and those readings are the measure of doubt (doubt.go).
//
// # Sources
//
// Campello, Moulavi and Sander, Density-based clustering based on hierarchical density
// estimates (2013). Stuetzle and Nugent, A generalized single linkage method for
// estimating the cluster tree of a density (2010). Chazal, Guibas, Oudot and Skraba,
// Persistence-based clustering in Riemannian manifolds (2013). Gagolewski, Bartoszuk and
// Cena, Genie: a new, fast, and outlier-resistant hierarchical clustering algorithm
// (2016).
package density
