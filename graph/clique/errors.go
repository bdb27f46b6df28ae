package clique

import "errors"

// ErrRange is wrapped by the error for a graph that is far beyond an exact search.
var ErrRange = errors.New("clique: the graph is too large")
