"""The cost of a move, beside its peers: `make bench`."""
