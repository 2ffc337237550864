"""Finds *sprints*: positions late in a real deal, from which a win is two or three minutes away.

A fair player wins a deal, and positions along its way are put to a panel. The panel's players
begin at the position, so they know nothing that the opening showed. The same seed gets the same
answer on every machine.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import Literal, NamedTuple, TypeGuard, get_args

from games.engine import STOCK, Game, Move, Position, Record, Rules
from games.solver import par
from games.solver.autoplay import safe_move
from games.solver.gentle import Hurdle, clears
from games.solver.playing import Dealer
from games.solver.sprinting import Run, is_onto_a_pile, moves_onto_piles, run_sprint
from games.solver.styles import Kind

SprintGrade = Literal["gentle", "medium", "hard"]
SPRINT_GRADES: tuple[SprintGrade, ...] = get_args(SprintGrade)

LEAST_HIDDEN = 8
LONGEST_GENTLE_PILE = 13
SHORTEST_MS, LONGEST_MS = 110_000, 180_000
"""The bounds on par's time."""
LEAST_ALLOWANCE = 25
_LEAST_GENTLE_DOWN = 4
_MOST_CHORES = Fraction(53, 100)
_OPENERS = 6


class Sprint(NamedTuple):
    record: Record
    """The opening, and then par's win."""
    grade: SprintGrade
    par_ms: int

    @property
    def par_moves(self) -> int:
        return moves_onto_piles(self.record.moves[self.record.opening :])

    @property
    def allowance(self) -> int:
        return max(LEAST_ALLOWANCE, 2 * self.par_moves)


class Recipe(NamedTuple):
    opener: Kind
    """The kind of player whose win is followed."""
    starts: range
    """A position is tried when so many of that win's moves onto piles are left."""
    hurdles: list[Hurdle]


# Naive players must win a gentle sprint, so that people finish it. Careless ones must not find it
# too easy, or blind tapping would win too. Each hurdle is dearer than the last.
# fmt: off
_STRONG = Hurdle("strong", 4, least=4)
_PLANNERS = [Hurdle("casual", 10, least=9), _STRONG]
_MEDIUM = [Hurdle("naive", 8, most=3), Hurdle("casual", 10, least=8), _STRONG]
_HARD = [
    Hurdle("naive", 8, most=1), Hurdle("casual", 6, least=1, most=4),
    Hurdle("casual", 14, least=4, most=7), _STRONG,
]
_LONG, _SHORT = range(20, 37, 2), range(10, 21, 2)
RECIPES: dict[str, dict[SprintGrade, Recipe]] = {
    "milligan-harp": {
        "gentle": Recipe("steady", _LONG, [
            Hurdle("naive", 3, least=2), Hurdle("careless", 4, most=3),
            Hurdle("naive", 16, least=13), Hurdle("careless", 16, most=6), *_PLANNERS,
        ]),
        "medium": Recipe("steady", _LONG, _MEDIUM),
        "hard": Recipe("steady", _LONG, _HARD),
    },
    "endless-harp": {
        "gentle": Recipe("casual", _SHORT, [
            Hurdle("naive", 3, least=3), Hurdle("naive", 16, least=15),
            Hurdle("careless", 12, least=7, most=11), *_PLANNERS,
        ]),
        "medium": Recipe("casual", _SHORT, _MEDIUM),
        "hard": Recipe("steady", _SHORT, _HARD),
    },
    "endless-harp-open": {
        "gentle": Recipe("naive", _SHORT, [
            Hurdle("naive", 3, least=2), Hurdle("naive", 16, least=13),
            Hurdle("careless", 12, least=2, most=5), *_PLANNERS,
        ]),
        "medium": Recipe("casual", _SHORT, _MEDIUM),
        "hard": Recipe("steady", _SHORT, _HARD),
    },
}
# fmt: on


def first_sprint(rules: Rules, grade: SprintGrade, seeds: Iterable[str]) -> Sprint | None:
    """The first sprint of that grade in the deals of `seeds`. The engine has played its win."""
    dealer, recipe = Dealer(rules), RECIPES[rules.key][grade]
    for seed in seeds:
        for win in _wins_of(dealer.deal(seed), recipe.opener):
            for start in _candidates(Game.deal(rules, seed), win, recipe.starts):
                if sprint := _sprint_from(start, grade, dealer):
                    return sprint
    return None


def _wins_of(dealer: Dealer, kind: Kind) -> list[tuple[Move, ...]]:
    """Few deals are won at all, so one that is gets played again, by players with other quirks."""
    if not dealer.wins(kind, "opening-0"):
        return []
    outcomes = (dealer.outcome(kind, f"opening-{number}") for number in range(_OPENERS))
    return [outcome.line for outcome in outcomes if outcome.won]


def _sprint_from(start: Game, grade: SprintGrade, dealer: Dealer) -> Sprint | None:
    if grade == "gentle" and not _suits_a_newcomer(start.position):
        return None
    if not clears(dealer.deal(start.seed, start.position), RECIPES[start.rules.key][grade].hurdles):
        return None
    wins = par.casual_wins(start, dealer)
    # These games are dear, so the rest are played only if the first is promising.
    if not _is_worth_playing(first := next(wins, None)):
        return None
    if not _is_worth_playing(run := par.typical(chain([first], wins))):
        return None
    record = Record(start.rules, start.seed, (*start.line(), *run.moves), opening=start.depth)
    sprint = Sprint(record, grade, par.time_ms(run))
    return sprint if run_sprint(start, "strong", None, sprint.allowance).won else None


def _candidates(game: Game, win: tuple[Move, ...], starts: range) -> Iterator[Game]:
    left = moves_onto_piles(win)
    for move in win:
        game, left = game.play(move), left - is_onto_a_pile(move)
        if left < starts.start:
            return
        if is_onto_a_pile(move) and left in starts:
            start = _tidied(game)
            if start.position.down + len(start.position.stock) >= LEAST_HIDDEN:
                yield start


def _tidied(game: Game) -> Game:
    """A sprint starts with no safe card to send home, and with no waste.

    The waste's buried cards would be ones that only the opening showed.
    """
    while game.position.waste:
        game = game.play(STOCK)
    while move := safe_move(game.rules, game.position, may_reveal=True):
        game = game.play(move)
    return game


def _suits_a_newcomer(position: Position) -> bool:
    """Its piles are short. With hardly a card face down, though, blind tapping would win it."""
    longest = max(len(down + up) for down, up in position.tableau)
    return longest <= LONGEST_GENTLE_PILE and position.down >= _LEAST_GENTLE_DOWN


def _is_worth_playing(run: Run | None) -> TypeGuard[Run]:
    """Whether it takes as long as a sprint should, and is not mostly cards sent home by hand."""
    if run is None or not SHORTEST_MS <= par.time_ms(run) <= LONGEST_MS:
        return False
    by_hand = [move for move, is_by_hand in run.line if is_by_hand]
    chores = sum(move is not STOCK and not is_onto_a_pile(move) for move in by_hand)
    return chores <= _MOST_CHORES * len(by_hand)
