"""Bots and ghosts: plays whose moves the site makes, from a script."""
