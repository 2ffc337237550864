"""Search, fair play and grading: pure and free of Django.

The names in `__all__` are public, and `docs/python.md` describes them. The functions' arguments and
results can be pickled, so that they can run in another process.
"""

from games.solver.fair import FairPlayer, Strength
from games.solver.grading import GRADES, Certificate, Grade, certify
from games.solver.playing import Outcome, hint, play_out
from games.solver.rewind import Rewind, last_winnable
from games.solver.search import Solution, Verdict, solve

__all__ = [
    "GRADES",
    "Certificate",
    "FairPlayer",
    "Grade",
    "Outcome",
    "Rewind",
    "Solution",
    "Strength",
    "Verdict",
    "certify",
    "hint",
    "last_winnable",
    "play_out",
    "solve",
]
