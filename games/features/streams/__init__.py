"""The pages that follow one player from game to game, for an audience."""
