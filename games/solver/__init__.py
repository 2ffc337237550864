"""Search, fair play and grading for the three games: pure and free of Django.

Every argument and result can be pickled, so that the slow ones can run in another process.
"""

from games.solver.circling import is_circling
from games.solver.fair import FairPlayer, Outcome, Strength, hint, play_out
from games.solver.rewind import Rewind, last_winnable
from games.solver.search import Solution, Verdict, solve

__all__ = [
    "FairPlayer",
    "Outcome",
    "Rewind",
    "Solution",
    "Strength",
    "Verdict",
    "hint",
    "is_circling",
    "last_winnable",
    "play_out",
    "solve",
]
