"""Grades a deal by how many of a *panel* of fair players win it, and proves it winnable."""

from typing import Literal, NamedTuple, get_args

from games.engine import Move, Position, Rules
from games.solver.lines import checked_win, shortened_win
from games.solver.playing import Dealer
from games.solver.search import solve
from games.solver.styles import Strength

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

PANEL_SIZE = 12


class Panel(NamedTuple):
    strength: Strength
    wins_for_medium: int
    wins_for_easy: int

    def grade(self, wins: int) -> Grade:
        if wins >= self.wins_for_easy:
            return "easy"
        return "medium" if wins >= self.wins_for_medium else "hard"


# A panel that always wins or always loses cannot tell deals apart, so a harder game has stronger
# players.
PANELS = {
    "milligan-harp": Panel("strong", wins_for_medium=1, wins_for_easy=4),
    "endless-harp": Panel("steady", wins_for_medium=2, wins_for_easy=5),
    "endless-harp-open": Panel("casual", wins_for_medium=7, wins_for_easy=11),
}


class Grading(NamedTuple):
    grade: Grade
    wins: int
    """How many players won. It is 0 only if the whole panel played and lost."""
    panel: int
    """How many players had played when the grade became certain."""
    line: tuple[Move, ...]
    """The shortest winning line that a player played, or empty if none won."""


class Certificate(NamedTuple):
    grade: Grade
    wins: int
    """How many fair players won. If 0, only the search, which sees every card, won."""
    panel: int
    line: tuple[Move, ...]
    """A winning line that has been shortened, and checked by the engine."""


def grade(rules: Rules, seed: str) -> Grading:
    """How hard the deal is to win without seeing hidden cards. It is the same on every run."""
    panel, dealer = PANELS[rules.key], Dealer(rules).deal(seed)
    wins: list[tuple[Move, ...]] = []
    for played in range(1, PANEL_SIZE + 1):
        outcome = dealer.outcome(panel.strength, played)
        if outcome.won:
            wins.append(outcome.line)
        if wins and panel.grade(len(wins)) == panel.grade(len(wins) + PANEL_SIZE - played):
            break
    line = checked_win(rules, seed, Position.deal(rules, seed), min(wins, key=len)) if wins else ()
    return Grading(panel.grade(len(wins)), len(wins), played, line)


def certify(rules: Rules, seed: str, *, seconds: float) -> Certificate | None:
    """The deal's grade and a winning line, or None if no win was found.

    `seconds` limits the search, which runs only if the whole panel loses. With 0, a deal is
    certified only if a fair player wins it. The panel has no time limit, because the grade would
    then depend on the machine.
    """
    return prove(rules, seed, grade(rules, seed), seconds=seconds)


def prove(
    rules: Rules, seed: str, grading: Grading, *, seconds: float, nodes: int | None = None
) -> Certificate | None:
    """The certificate for a graded deal, or None if neither the panel nor a search wins it."""
    if grading.wins:
        line = shortened_win(rules, seed, Position.deal(rules, seed), grading.line)
    else:
        line = solve(rules, seed, seconds=seconds, nodes=nodes).line
    return Certificate(grading.grade, grading.wins, grading.panel, line) if line else None
