"""Practice: a play on its own, of a public seed, with the solver's help."""
