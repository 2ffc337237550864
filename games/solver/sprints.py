"""Finds *sprints*: positions late in a real deal, from which a win is two or three minutes away.

A casual player wins a deal, and positions along its way are put to a panel. The panel's players
begin at the position, so they know nothing that the opening showed. The same seed gets the same
answer on every machine.
"""

from collections.abc import Iterable, Iterator
from statistics import median

from games.engine import STOCK, Game, Move, Record, Rules
from games.solver.gentle import Hurdle, clears
from games.solver.lines import checked_win
from games.solver.pace import usual_seconds
from games.solver.playing import Dealer

LEAST_HIDDEN = 8
EARLIEST, LATEST, STRIDE = 240, 100, 8
"""Which positions are tried, in seconds before the end of the casual player's win."""
SHORTEST, LONGEST = 115, 185
"""The bounds on the panel's median win, in seconds at a casual pace."""
_TIMED_PLAYERS = 7

# Players who take the best-looking move must win, so that people finish. Careless ones must
# lose, so that the choice of move matters. Endless Harp cannot have both: see `docs/solver.md`.
# fmt: off
_PLANNERS = [Hurdle("casual", 12, least=11), Hurdle("strong", 4, least=4)]
HURDLES = {
    "milligan-harp": [
        Hurdle("naive", 3, least=2), Hurdle("careless", 6, most=2),
        Hurdle("naive", 20, least=16), Hurdle("careless", 32, most=9), *_PLANNERS,
    ],
    "endless-harp": [
        Hurdle("naive", 4, least=4), Hurdle("naive", 24, least=23),
        Hurdle("careless", 24, most=20), *_PLANNERS,
    ],
    "endless-harp-open": [
        Hurdle("naive", 3, least=2), Hurdle("careless", 4, most=0),
        Hurdle("naive", 20, least=14), Hurdle("careless", 32, most=2), *_PLANNERS,
    ],
}
# fmt: on


def first_sprint(rules: Rules, seeds: Iterable[str]) -> Record | None:
    """The first sprint in the deals of `seeds`, as a record of its opening and a win from there."""
    dealer, hurdles = Dealer(rules), HURDLES[rules.key]
    for seed in seeds:
        if not dealer.deal(seed).wins("casual", "opening"):
            continue
        for game in _candidates(Game.deal(rules, seed), dealer.outcome("casual", "opening").line):
            if clears(dealer.deal(seed, game.position), hurdles) and (win := _usual_win(dealer)):
                moves = (*game.line(), *checked_win(rules, seed, game.position, win))
                return Record(rules, seed, moves, opening=game.depth)
    return None


def _candidates(game: Game, win: tuple[Move, ...]) -> Iterator[Game]:
    left, next_try = usual_seconds(win, "casual"), float(EARLIEST)
    for move in win:
        game, left = game.play(move), left - usual_seconds([move], "casual")
        if left < LATEST:
            return
        if left <= next_try:
            next_try, start = left - STRIDE, _without_waste(game)
            if start.position.down + len(start.position.stock) >= LEAST_HIDDEN:
                yield start


def _without_waste(game: Game) -> Game:
    """A sprint starts with no waste, as its buried cards are ones that only the opening showed."""
    while game.position.waste:
        game = game.play(STOCK)
    return game


def _usual_win(dealer: Dealer) -> tuple[Move, ...] | None:
    """A casual player's win, if such wins take about as long as a sprint should."""
    outcomes = (dealer.outcome("casual", f"panel-{n}") for n in range(_TIMED_PLAYERS))
    wins = [outcome.line for outcome in outcomes if outcome.won]
    seconds = median(usual_seconds(line, "casual") for line in wins)
    return min(wins, key=len) if SHORTEST <= seconds <= LONGEST else None
