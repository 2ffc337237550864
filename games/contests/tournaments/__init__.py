"""Tournaments: rounds in which any number of people play one deal at the same time."""
