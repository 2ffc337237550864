"""Applies one move to a position, or raises `IllegalMove` with the rule that it breaks."""

from typing import TypeVar

from games.engine.cards import ACE, KING, Card, run_length
from games.engine.errors import IllegalMove, Rule
from games.engine.moves import HOME, Place, Transfer
from games.engine.position import Pile, Position
from games.engine.rules import DRAW, FOUNDATIONS, Rules
from games.engine.seeds import shuffle

_Item = TypeVar("_Item")


def transfer(rules: Rules, position: Position, move: Transfer) -> Position:
    source, target, count = move
    if not (_exists(rules, source) and _exists(rules, target)):
        raise IllegalMove(Rule.NO_SUCH_PLACE)
    if source == target:
        raise IllegalMove(Rule.SAME_PLACE)
    if source.zone == "foundation":
        return _transfer_ace(rules, position, move)
    cards, position = _pick_up(position, source, count)
    if target.zone == "foundation":
        return _put_home(position, cards, target)
    pile = position.tableau[target.number - 1]
    if broken := rule_against(rules, cards[0], count, pile):
        raise IllegalMove(broken)
    return _with_tableau(position, _with(position.tableau, target.number - 1, pile.add(cards)))


def rule_against(rules: Rules, head: Card, count: int, pile: Pile) -> Rule | None:
    """The rule, if any, against putting on `pile` a run of `count` cards that starts at `head`."""
    if not pile.up:
        return Rule.KING_TO_EMPTY if rules.kings_only and head.rank != KING else None
    if count > 1 and not rules.runs_move:
        return Rule.ONE_AT_A_TIME
    top = pile.up[-1]
    if head.builds_on(top):
        return None
    return Rule.ALTERNATE_COLOURS if head.rank + 1 == top.rank else Rule.BUILD_DOWN


def use_stock(rules: Rules, position: Position, seed: str) -> Position:
    """The position after a stock move: a deal, a draw or a redeal, as the rules require."""
    stock, waste = position.stock, position.waste
    if stock and rules.stock == "deal":
        tableau = tuple(pile.add(stock[n : n + 1]) for n, pile in enumerate(position.tableau))
        return position._replace(tableau=tableau, stock=stock[rules.piles :])
    if stock:
        return _with_talon(position, stock[DRAW:], waste + stock[:DRAW])
    if rules.redeal == "none":
        raise IllegalMove(Rule.NO_REDEAL)
    if not waste:
        raise IllegalMove(Rule.STOCK_AND_WASTE_EMPTY)
    redeals = position.redeals + 1
    stock = shuffle(waste, seed, redeals) if rules.redeal == "shuffle" else waste
    return position._replace(stock=stock, waste=(), redeals=redeals)


def _exists(rules: Rules, place: Place) -> bool:
    if place.zone == "waste":
        return rules.stock == "draw"
    return place.number <= (rules.piles if place.zone == "pile" else FOUNDATIONS)


def _pick_up(position: Position, source: Place, count: int) -> tuple[tuple[Card, ...], Position]:
    if source.zone == "waste":
        if not position.waste:
            raise IllegalMove(Rule.NO_CARD)
        if count > 1:
            raise IllegalMove(Rule.WASTE_TOP_ONLY)
        return position.waste[-1:], _with_talon(position, position.stock, position.waste[:-1])
    pile = position.tableau[source.number - 1]
    if count > len(pile.up):
        raise IllegalMove(Rule.FACE_DOWN if pile.down else Rule.NO_CARD)
    if count > 1 and count > run_length(pile.up):
        raise IllegalMove(Rule.NOT_A_RUN)
    tableau = _with(position.tableau, source.number - 1, pile.remove(count))
    return pile.up[-count:], _with_tableau(position, tableau)


def _put_home(position: Position, cards: tuple[Card, ...], target: Place) -> Position:
    if len(cards) > 1:
        raise IllegalMove(Rule.HOME_SINGLY)
    card = cards[0]
    index = position.foundation_for(card) if target == HOME else target.number - 1
    if index is None:
        raise IllegalMove(Rule.BUILD_UP)
    top = position.foundations[index]
    if not card.follows(top):
        raise IllegalMove(Rule.BUILD_UP if top else Rule.ACE_FIRST)
    return position._replace(foundations=_with(position.foundations, index, card))


def _transfer_ace(rules: Rules, position: Position, move: Transfer) -> Position:
    source, target = move.source.number - 1, move.target.number - 1
    card = position.foundations[source]
    if card is None:
        raise IllegalMove(Rule.NO_CARD)
    if move.target.zone != "foundation" or not rules.ace_transfer:
        raise IllegalMove(Rule.STAYS_HOME)
    if card.rank != ACE or move.cards > 1 or position.foundations[target]:
        raise IllegalMove(Rule.LONE_ACE_ONLY)
    emptied = _with(position.foundations, source, None)
    return position._replace(foundations=_with(emptied, target, card))


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


# Nearly every move calls one of these two, and `Position._replace` is three times as slow.
def _with_tableau(position: Position, tableau: tuple[Pile, ...]) -> Position:
    return Position(tableau, position.foundations, position.stock, position.waste, position.redeals)


def _with_talon(position: Position, stock: tuple[Card, ...], waste: tuple[Card, ...]) -> Position:
    return Position(position.tableau, position.foundations, stock, waste, position.redeals)
