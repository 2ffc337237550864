from functools import cache

from games.engine import STOCK
from games.solver.chances import chances
from games.solver.guesses import moments
from tests.support.vectors import sprint

SPRINT = 20


@cache
def lost_by_the_stock():
    """A sprint's start, and good moves from it that end in a deal which throws the game away."""
    record = sprint(number=SPRINT)
    start = record.start()
    for depth, moment in enumerate(moments(start, record.moves[record.opening :])):
        if moment.game.position.stock:
            early = moment.game.play(STOCK)
            before, after = chances(start.rules, start.seed, [moment.game.position, early.position])
            if before - after > 0.7:
                return start, [*record.moves[record.opening :][:depth], STOCK]
    raise AssertionError("No use of the stock costs in this sprint.")
