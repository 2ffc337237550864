"""Teaching the games: a guided first game, and a page of strategy for each."""
