"""Bots and ghosts: racers that the site plays, from a script of timed moves."""
