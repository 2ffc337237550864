"""Search, fair play and grading for the three games: pure and free of Django.

The functions' arguments and results can be pickled, so that they can run in another process.
"""

from games.solver.circling import is_circling
from games.solver.fair import FairPlayer, Strength
from games.solver.grading import GRADES, Certificate, Grade, Grading, certify, grade
from games.solver.playing import Outcome, hint, play_out
from games.solver.practice import PracticeSeed, read_seeds
from games.solver.rewind import Rewind, last_winnable
from games.solver.search import Solution, Verdict, solve

__all__ = [
    "GRADES",
    "Certificate",
    "FairPlayer",
    "Grade",
    "Grading",
    "Outcome",
    "PracticeSeed",
    "Rewind",
    "Solution",
    "Strength",
    "Verdict",
    "certify",
    "grade",
    "hint",
    "is_circling",
    "last_winnable",
    "play_out",
    "read_seeds",
    "solve",
]
