"""Each kind of reason that a hint can give is checked against what the engine then does."""

from random import Random

from games.engine import GAMES, STOCK, Game, Transfer
from games.engine.cards import Card
from games.engine.judge import rule_against
from games.engine.moves import HOME, WASTE
from games.solver import play_out
from games.solver.guesses import moments
from games.solver.reasons import Reason, reason_for


def transfers(game):
    return [move for move in game.legal_moves() if isinstance(move, Transfer)]


def turners(game):
    down = game.position.down
    return {move.source for move in transfers(game) if game.play(move).position.down < down}


def source(game, move):
    return game.position.tableau[move.source.number - 1]


def takes(game, move, face):
    return rule_against(game.rules, Card.of(face), 1, source(game, move)) is None


def empties(before, move, after):
    counts = [sum(not pile.up for pile in game.position.tableau) for game in (before, after)]
    return counts[1] == counts[0] + 1


def mends(before, move, after):
    head, onto = (
        source(before, move).up[-move.cards],
        before.position.tableau[move.target.number - 1],
    )
    return head.builds_on(onto.up[-1]) and not head.builds_on(source(after, move).up[-1])


TRUE_IF = {
    Reason.TURNS_UP: lambda b, m, a: a.position.down == b.position.down - 1,
    Reason.EMPTIES_BEFORE_DEAL: lambda b, m, a: (
        empties(b, m, a) and b.rules.stock == "deal" and STOCK in a.legal_moves()
    ),
    Reason.EMPTIES_FOR_KING: lambda b, m, a: empties(b, m, a) and takes(a, m, "KS"),
    Reason.EMPTIES: lambda b, m, a: empties(b, m, a) and takes(a, m, "5S"),
    Reason.HOME: lambda b, m, a: a.position.home == b.position.home + 1,
    Reason.FREES_FOR_HOME: lambda b, m, a: Transfer(m.source, HOME) in a.legal_moves(),
    Reason.PREPARES: lambda b, m, a: turners(a) - turners(b),
    Reason.FROM_WASTE: lambda b, m, a: m.source == WASTE and a.position.home == b.position.home,
    Reason.MENDS: mends,
    Reason.UNCOVERS: lambda b, m, a: source(a, m).up[-1] == source(b, m).up[-m.cards - 1],
    Reason.REARRANGES: lambda b, m, a: sorted(a.position.tableau) == sorted(b.position.tableau),
    Reason.NO_MOVE: lambda b, m, a: b.legal_moves() == [STOCK],
    Reason.NOTHING_TO_TURN: lambda b, m, a: m is STOCK and not turners(b),
    Reason.NEW_CARDS: lambda b, m, a: len(a.position.stock) < len(b.position.stock),
    Reason.NEW_PASS: lambda b, m, a: a.position.redeals == b.position.redeals + 1,
}


def sample():
    """Every legal move at points along some games, by the reason given for it."""
    found = {}
    for rules in GAMES.values():
        for seed in ("vector-0",):
            line = play_out(rules, seed, "steady").line
            for moment in list(moments(Game.deal(rules, seed), line))[:-1:3]:
                for move in moment.game.legal_moves():
                    found.setdefault(reason_for(moment.game, move), []).append((moment, move))
    for moment, move in found[Reason.EMPTIES_BEFORE_DEAL][:5]:
        game = moment.game._replace(position=moment.game.position._replace(stock=()))
        found.setdefault(reason_for(game, move), []).append((moment._replace(game=game), move))
    return found


def test_each_reason_is_true_of_the_position_however_the_unseen_cards_lie():
    found = sample()
    assert set(found) == set(Reason) - {Reason.NO_PROGRESS}
    for reason, cases in found.items():
        for moment, move in cases:
            game = moment.game
            assert TRUE_IF[reason](game, move, game.play(move)), (reason, game.view(), move)
        for moment, move in Random(0).sample(cases, min(len(cases), 20)):
            assert {reason_for(moment.guess(number), move) for number in range(3)} == {reason}
