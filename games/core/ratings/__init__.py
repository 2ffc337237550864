"""A rating for each account and game, moved by rated races."""
