"""Finding someone to race or to watch: quick match, and the lists of public games."""
