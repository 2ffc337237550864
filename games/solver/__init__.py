"""Searches for wins, plays without seeing hidden cards, and grades deals. It does not use Django.

The names in `__all__` are public, and `docs/python.md` describes them. The functions' arguments and
results can be pickled, so that they can run in another process.

In this package, a *line* is a sequence of moves, the *talon* is the stock and the waste together,
and a card is *home* when it is on a foundation. *Twins* are the two cards with the same face. A
*fair* player sees only what a person would see.
"""

from games.solver.fair import FairPlayer
from games.solver.grading import GRADES, Certificate, Grade, certify
from games.solver.playing import Outcome, hint, play_out
from games.solver.rewind import Rewind, last_winnable
from games.solver.search import Solution, Verdict, solve
from games.solver.styles import Strength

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
