"""How much more often the strong player wins when it follows each piece of advice.

It ignores a piece either by giving that feature of a position no weight, or by having a bad habit
that overrules its choice. Both versions play the same random deals.
"""

from collections.abc import Callable, Iterator
from math import sqrt
from random import Random

from games.engine import STOCK, Game, Move, Rules, Transfer
from games.engine.moves import HOME, WASTE
from games.solver import FairPlayer, native
from games.solver.playing import LONGEST_GAME, Dealer
from games.solver.styles import LOOK_AHEAD
from games.solver.weights import FAIR

Habit = Callable[[Game, Random], Move | None]
LEAST_STANDARD_ERRORS = 3

UNWEIGHTED = {
    "turn-up": ("hidden", "depth", "cover"),
    "dig": ("hidden", "depth", "cover", "gap"),
    "deep-first": ("depth",),
    "keep-uncovered": ("cover",),
    "mend-runs": ("gap",),
    "low-cards": ("burial", "burial_rank"),
    "level": ("lead",),
    "clear-piles": ("clutter", "base", "king_base"),
}


def _uses_the_stock_early(game: Game, random: Random) -> Move | None:
    return STOCK if game.position.stock and random.random() < 0.1 else None


def _sends_all_home(game: Game, random: Random) -> Move | None:
    return next((move for move in _transfers(game) if move.target == HOME), None)


def _plays_every_waste_card(game: Game, random: Random) -> Move | None:
    return next((move for move in _transfers(game) if move.source == WASTE), None)


def _fills_every_space(game: Game, random: Random) -> Move | None:
    """It moves whatever it can into an empty pile, unless that would only empty another."""
    piles = game.position.tableau

    def fills(move: Transfer) -> bool:
        if move.target == HOME or piles[move.target.number - 1].up:
            return False
        source = piles[move.source.number - 1]
        return move.source == WASTE or bool(source.down) or move.cards < len(source.up)

    moves = list(filter(fills, _transfers(game)))
    return random.choice(moves) if moves and random.random() < 0.5 else None


HABITS: dict[str, Habit] = {
    "stock-last": _uses_the_stock_early,
    "hold-back": _sends_all_home,
    "spare-the-waste": _plays_every_waste_card,
    "spend-spaces": _fills_every_space,
}


def advice(rules: Rules, seeds: list[str]) -> Iterator[str]:
    dealer, tuned = Dealer(rules), FAIR[rules.key]

    def wins(look_ahead: int = LOOK_AHEAD["strong"], **weights: int) -> list[bool]:
        player = native.Style(native.Weights(*tuned._replace(**weights)), 0, look_ahead, False)
        return [dealer.deal(seed).play(player).home == 104 for seed in seeds]

    following = wins()
    yield f"following all of it, the strong player wins {sum(following)} of {len(seeds)}"
    yield _compared("look-ahead", following, wins(LOOK_AHEAD["casual"]))
    for name, features in UNWEIGHTED.items():
        if any(getattr(tuned, feature) for feature in features):
            yield _compared(name, following, wins(**dict.fromkeys(features, 0)))
    for name, habit in HABITS.items():
        if name != "spare-the-waste" or rules.stock == "draw":
            yield _compared(name, following, [_wins_with(habit, rules, seed) for seed in seeds])


def _wins_with(habit: Habit, rules: Rules, seed: str) -> bool:
    game, player, random = Game.deal(rules, seed), FairPlayer(rules), Random(seed)
    while game.status() == "playing" and game.depth < LONGEST_GAME // 5:
        if move := habit(game, random):
            player.see(game.view())
        elif not (move := player.choose(game.view())):
            break
        game = game.play(move)
    return game.status() == "won"


def _transfers(game: Game) -> list[Transfer]:
    moves = (move for move in game.legal_moves() if isinstance(move, Transfer))
    return [move for move in moves if move.source.zone != "foundation"]


def _compared(name: str, following: list[bool], ignoring: list[bool]) -> str:
    """McNemar's test, which counts only the deals that one version won and the other lost."""
    differing = sum(a != b for a, b in zip(following, ignoring, strict=True))
    errors = (sum(following) - sum(ignoring)) / sqrt(differing or 1)
    verdict = "measures" if errors >= LEAST_STANDARD_ERRORS else "does not measure"
    return f"{name}: without it {sum(ignoring)}; {errors:.1f} standard errors, so it {verdict}"
