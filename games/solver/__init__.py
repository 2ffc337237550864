"""Search, fair play and grading for the three games: pure and free of Django."""

from games.solver.circling import is_circling

__all__ = ["is_circling"]
