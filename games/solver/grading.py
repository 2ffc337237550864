"""Grade a deal by how a panel of fair players does on it, and prove that it can be won."""

from typing import Literal, NamedTuple, get_args

from games.engine import Move, Position, Rules
from games.solver.fair import Strength
from games.solver.lines import shortened_win
from games.solver.playing import play_out
from games.solver.search import solve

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


# A panel that always wins, or never does, tells nothing: the harder the game, the stronger it is.
PANELS = {
    "milligan-harp": Panel("strong", wins_for_medium=1, wins_for_easy=4),
    "endless-harp": Panel("steady", wins_for_medium=2, wins_for_easy=5),
    "endless-harp-open": Panel("casual", wins_for_medium=7, wins_for_easy=11),
}


class Grading(NamedTuple):
    grade: Grade
    wins: int
    """It is 0 only if the whole panel played and lost."""
    panel: int
    """How many played before the grade was settled."""
    line: tuple[Move, ...]
    """The shortest of their wins, as it was played. Empty if there was none."""


class Certificate(NamedTuple):
    grade: Grade
    wins: int
    """Above 0 if a fair player can win the deal. At 0 it was won only with every card known."""
    panel: int
    line: tuple[Move, ...]
    """A win, shortened and replayed through the engine."""


def grade(rules: Rules, seed: str) -> Grading:
    """How hard the deal is to win without seeing hidden cards. It is the same on every run."""
    panel = PANELS[rules.key]
    wins: list[tuple[Move, ...]] = []
    for played in range(1, PANEL_SIZE + 1):
        outcome = play_out(rules, seed, panel.strength, random_seed=played)
        if outcome.won:
            wins.append(outcome.line)
        if wins and panel.grade(len(wins)) == panel.grade(len(wins) + PANEL_SIZE - played):
            break
    return Grading(panel.grade(len(wins)), len(wins), played, min(wins, key=len, default=()))


def certify(rules: Rules, seed: str, *, seconds: float) -> Certificate | None:
    """The deal's grade and a win, or None if no win was found.

    `seconds` is for the search, which runs only if the whole panel loses. The panel is never cut
    short, as the grade would then depend on the machine. With 0, only a fair win will do.
    """
    return prove(rules, seed, grade(rules, seed), seconds=seconds)


def prove(
    rules: Rules, seed: str, grading: Grading, *, seconds: float, nodes: int | None = None
) -> Certificate | None:
    """The certificate of a deal that has been graded."""
    if grading.wins:
        line = shortened_win(rules, seed, Position.deal(rules, seed), grading.line)
    else:
        line = solve(rules, seed, seconds=seconds, nodes=nodes).line
    return Certificate(grading.grade, grading.wins, grading.panel, line) if line else None
