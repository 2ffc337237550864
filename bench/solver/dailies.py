"""How a daily can be won without playing well: by blind tapping, or by repeating a scouted line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, cycle, islice
from random import Random
from statistics import mean, median

from bench.solver import judges, mashers
from games.engine import STOCK, Game, IllegalMove, Move, Rules
from games.solver.fair import FairPlayer
from games.solver.finding import HARD_BUT_FAIR, find
from games.solver.likeness import is_repeat, pairs_of
from games.solver.lines import aim_of, move_for
from games.solver.styles import Kind

KINDS = ("gentle", "easy", "medium", HARD_BUT_FAIR)
TAPS_IN_AN_HOUR = 10_000
FIELD = 200
CHANGES = 5
SLIPS = 0.05
_PLAYERS: list[Kind | None] = [None, "careless", "naive", "casual", "steady", "strong"]
"""None is the rule-of-thumb player."""


def _deals(rules: Rules, kind: str, number: int, prefix: str) -> list[Game]:
    seeds = (f"{prefix}-{kind}-{n}" for n in count(1))
    found = (find(rules, kind, seeds) for _ in range(number))
    return [Game.deal(rules, each.seed) for each in found if each]


def mashing(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """A full game has no allowance, so the masher taps for the whole of a daily's hour."""
    for kind in KINDS:
        deals = _deals(rules, kind, len(seeds), "mashed")
        by_habit = [
            [mashers.mash(deal, habit, TAPS_IN_AN_HOUR, TAPS_IN_AN_HOUR).home for deal in deals]
            for habit in mashers.HABITS[:2]
        ]
        homes = max(by_habit, key=sum)
        won = mean(home == 104 for home in homes)
        yield f"{kind}: the masher wins {won:.0%} of {len(homes)}; median home {median(homes):g}"


def repeats(rules: Rules, seeds: list[str]) -> Iterator[str]:
    """Each fair player is compared with all who came before it, in a field of `FIELD`."""
    deals = [deal for kind in KINDS for deal in _deals(rules, kind, len(seeds), "repeated")]
    for slips in SLIPS, 0:
        wronged, caught = [], []
        for deal in deals:
            players = islice(enumerate(cycle(_PLAYERS)), FIELD)
            lines = [_fair_line(deal, kind, Random(number), slips) for number, kind in players]
            field = [pairs_of(deal, line) for line in lines]
            wronged += [
                any(is_repeat(rules, own, it) for it in field[:n]) for n, own in enumerate(field)
            ]
            best = max(lines, key=lambda line: deal.play_all(line).position.home)
            for number in range(5):
                disguised = _disguised(deal, best, Random(number))
                caught.append(is_repeat(rules, pairs_of(deal, best), pairs_of(deal, disguised)))
        yield (
            f"with slips in {slips:.0%} of moves: {sum(wronged)} of {len(wronged)} fair attempts "
            f"are marked, and {sum(caught)} of {len(caught)} repeats with {CHANGES} changes"
        )


def _fair_line(deal: Game, kind: Kind | None, random: Random, slips: float) -> Sequence[Move]:
    """In a slip, the player makes some other sensible move, or uses the stock."""
    player = kind and FairPlayer(deal.rules, kind, random.randrange(2**32))

    def choose(game: Game, random: Random) -> Move | None:
        move = player.choose(game.view()) if player else judges.by_rule_of_thumb(game, random)
        return judges.at_random(game, random) if random.random() < slips else move

    return judges.play(lambda *asked: _unless_stock(choose(*asked)), deal, random).line()


def _unless_stock(move: Move | None) -> Move | None:
    return None if move is STOCK else move


def _disguised(deal: Game, line: Sequence[Move], random: Random) -> Sequence[Move]:
    """The line with moves swapped, replaced or added, which still brings as many cards home."""
    home, changes = deal.play_all(line).position.home, 0
    while changes < CHANGES:
        at = random.randrange(len(line) - 1)
        game = original = deal.play_all(line[:at])
        aims = []
        for move in line[at:]:
            aims.append(aim_of(original.position, move))
            original = original.play(move)
        other = aim_of(game.position, random.choice(game.legal_moves()))
        aims[:2] = random.choice([aims[1::-1], [other, aims[1]], [other, *aims[:2]]])
        for aim in aims:
            with suppress(IllegalMove, LookupError):
                game = game.play(made) if (made := move_for(game.position, aim)) else game
        if game.position.home >= home and game.line() != list(line):
            line, changes = game.line(), changes + 1
    return line
