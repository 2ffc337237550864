"""Races: two to eight plays of one deal, on one clock."""
