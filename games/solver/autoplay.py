"""The moves that a sprint makes for its player. They use only cards that the player has seen.

The page makes the same ones for a person (`js/rules/autoplay.js` and `finish.js`), and a test holds
the two together.
"""

from collections.abc import Iterator
from itertools import pairwise

from games.engine import STOCK, Card, Game, Move, Place, Position, Rules, Transfer, judge
from games.engine.cards import ACE
from games.engine.moves import HOME, WASTE

_MOST_POSITIONS = 500
"""The search runs between a move and its answer. It needs few, as only twins make it branch."""


def with_autoplay(
    game: Game, move: Move, redeals_at_start: int, *, safe_undo: bool = True
) -> Iterator[tuple[Move, Game]]:
    """`move`, and then each move that follows it with no choice to make, with the game after each.

    Under safe undo, a card stays if its going would turn one up, unless `move` was final anyway.
    """
    rules, may_reveal = game.rules, game.reveals(move) or not safe_undo
    yield move, (game := game.play(move))
    while not is_decided(rules, game.position, redeals_at_start):
        if not (safe := safe_move(rules, game.position, may_reveal=may_reveal)):
            return
        yield safe, (game := game.play(safe))
    while (finish := finishing_moves(game.position)) is None:
        yield (move := _turning_move(game.position)), (game := game.play(move))
    for move in finish:
        yield move, (game := game.play(move))


def is_decided(rules: Rules, position: Position, redeals_at_start: int) -> bool:
    """Whether the player can see that no choice is left to make."""
    if position.down:
        return False
    knows_stock = not position.stock or position.redeals > redeals_at_start
    return finishing_moves(position) is not None or _turning_wins(rules, position, knows_stock)


def safe_move(rules: Rules, position: Position, *, may_reveal: bool) -> Transfer | None:
    """A move home that can never cost the game."""
    for place, card in _homeward(position):
        if place == WASTE:
            # Taking a card from a waste whose order is kept changes what later passes turn up.
            may_go = rules.redeal == "shuffle"
        else:
            pile = position.tableau[place.number - 1]
            may_go = may_reveal or not pile.down or len(pile.up) > 1
        if may_go and is_safe(position, card):
            return Transfer(place, HOME)
    return None


def _turning_wins(rules: Rules, position: Position, knows_stock: bool) -> bool:
    """Whether the piles are in order, and turning the stock will bring up every card in time."""
    pairs = (pair for pile in position.tableau for pair in pairwise(pile.up))
    if rules.stock == "deal" or any(upper.rank > lower.rank for lower, upper in pairs):
        return False
    if rules.redeal == "shuffle" or not knows_stock:
        return rules.redeal == "shuffle"
    last_useful_pass = position.redeals
    while position.stock or position.waste:
        if isinstance(move := _turning_move(position), Transfer):
            position, last_useful_pass = judge.transfer(rules, position, move), position.redeals
        elif (position := judge.use_stock(rules, position, "")).redeals > last_useful_pass + 1:
            return False
    return True


def _turning_move(position: Position) -> Move:
    """The waste goes first, as its card is about to be covered."""
    places = [place for place, _ in _homeward(position)]
    return Transfer(WASTE if WASTE in places else places[0], HOME) if places else STOCK


def finishing_moves(position: Position) -> list[Transfer] | None:
    """Moves home that win the game, or None if there are none or a card is hidden."""
    if position.stock or position.down:
        return None
    stacks = [*(list(pile.up) for pile in position.tableau), list(position.waste)]
    tops, tried = list(position.foundations), set[tuple[int, ...]]()

    def search() -> list[int] | None:
        if not any(sizes := tuple(map(len, stacks))):
            return []
        if sizes in tried or len(tried) >= _MOST_POSITIONS:
            return None
        tried.add(sizes)
        for source, target in _worth_trying(stacks, tops):
            covered, tops[target] = tops[target], (card := stacks[source].pop())
            if (rest := search()) is not None:
                return [source, *rest]
            tops[target] = covered
            stacks[source].append(card)
        return None

    if (sources := search()) is None:
        return None
    places = [*(Place("pile", number) for number in range(1, len(stacks))), WASTE]
    return [Transfer(places[source], HOME) for source in sources]


def _worth_trying(stacks: list[list[Card]], tops: list[Card | None]) -> list[tuple[int, int]]:
    """Each stack whose top card can go home, lowest first, with its foundation.

    A card that leaves a foundation for its twin cannot be a mistake, so it is the only one tried.
    """
    playable = []
    for _, source in sorted((stack[-1].rank, n) for n, stack in enumerate(stacks) if stack):
        card = stacks[source][-1]
        if takers := [target for target, top in enumerate(tops) if card.follows(top)]:
            if _suits_its_twin(tops, card):
                return [(source, takers[0])]
            playable.append((source, takers[0]))
    return playable


def _homeward(position: Position) -> Iterator[tuple[Place, Card]]:
    """The top cards that a foundation takes."""
    wanted = {(top.rank + 1, top.suit) for top in position.foundations if top}
    stacks = [*(pile.up for pile in position.tableau), position.waste]
    for number, cards in enumerate(stacks, 1):
        if cards and (cards[-1].rank == ACE or (cards[-1].rank, cards[-1].suit) in wanted):
            yield WASTE if number == len(stacks) else Place("pile", number), cards[-1]


def is_safe(position: Position, card: Card) -> bool:
    """Whether its twin can go home too, and no card in play may need to lie on it."""
    tops = list(position.foundations)
    ready = sum(top.rank >= card.rank - 1 for top in tops if top and top.red != card.red)
    return _suits_its_twin(tops, card) and (card.rank <= 2 or ready == 4)


def _suits_its_twin(tops: list[Card | None], card: Card) -> bool:
    """Whether the card's twin is home already, or has a foundation ready as well."""
    ready = sum(top.rank >= card.rank - 1 for top in tops if top and top.suit == card.suit)
    return card.rank == ACE or ready == 2
