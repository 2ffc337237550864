"""Small positions, and a brute force that knows nothing of the solver."""

from dataclasses import replace
from random import Random

from games.engine import GAMES, STOCK, Card, Game, Pile, Position
from games.engine.cards import BOTH_DECKS, RANKS, SUITS
from games.engine.diagrams import draw

MILLIGAN, ENDLESS, OPEN, *_ = GAMES.values()


def endgame(rules, *piles, stock="", waste="", redeals=0):
    """A game with only these piles, in which every card that is not drawn is home."""
    position = draw(*piles, stock=stock, waste=waste)
    out = [*position.stock, *position.waste]
    out += [card for pile in position.tableau for card in pile.down + pile.up]
    tops = []
    for suit in SUITS:
        ranks = [card.rank for card in out if card.suit == suit]
        for height in (13 - len(set(ranks)), 13 - (len(ranks) - len(set(ranks)))):
            tops.append(Card.of(RANKS[height - 1] + suit) if height else None)
            for rank in range(height + 1, 14):
                assert rank in ranks, f"{RANKS[rank - 1]}{suit} is neither drawn nor home"
    position = position._replace(foundations=tuple(tops), redeals=redeals)
    return Game(replace(rules, piles=len(piles)), "endgame", position)


def random_endgame(rules, number):
    """A dozen cards or so on a few piles, which is tight enough for many to be lost."""
    random = Random(f"{rules.key} {number}")
    heights = dict.fromkeys([(suit, deck) for suit in SUITS for deck in (0, 1)], 13)
    unfinished = random.sample(sorted(heights), random.randint(3, 6))
    for _ in range(random.randint(10, 14)):
        heights[random.choice(unfinished)] -= 1
    cards = [card for card in BOTH_DECKS if card.rank > heights[card.suit, card.deck]]
    random.shuffle(cards)
    talon = [cards.pop() for _ in range(random.randint(0, 6))]
    drawn = random.randint(0, len(talon)) if rules.stock == "draw" else 0
    heaps = [[] for _ in range(random.randint(2, 3 if rules is MILLIGAN else 4))]
    for card in cards:
        fitting = [heap for heap in heaps if heap and card.builds_on(heap[-1])]
        random.choice(fitting or heaps).append(card)
    downs = [random.randrange(len(heap) or 1) for heap in heaps]
    position = Position(
        tuple(Pile(tuple(heap[:n]), tuple(heap[n:])) for heap, n in zip(heaps, downs, strict=True)),
        tuple(Card.of(RANKS[height - 1] + suit) for (suit, _), height in heights.items()),
        stock=tuple(talon[drawn:]),
        waste=tuple(talon[:drawn]),
        redeals=random.randint(0, 3) if rules.stock == "draw" else 0,
    )
    return Game(replace(rules, piles=len(heaps)), f"endgame-{number}", position)


def reachable(game):
    """Every position that legal moves lead to, if a reshuffle may put any card on top."""
    waiting, seen = [game.position], {game.position}
    while waiting:
        position = waiting.pop()
        yield position
        for after in _next_positions(Game(game.rules, game.seed, position)):
            if after not in seen:
                seen.add(after)
                waiting.append(after)


def _next_positions(game):
    position = game.position
    for move in game.legal_moves():
        if move is STOCK and game.rules.redeal == "shuffle" and not position.stock:
            for top in position.waste:
                rest = sorted(card for card in position.waste if card != top)
                yield position._replace(waste=(*rest, top), redeals=0)
        else:
            yield game.play(move).position._replace(redeals=0)


def brute_force(game):
    return "winnable" if any(position.home == 104 for position in reachable(game)) else "lost"


def progress(position):
    """What only a move that cannot be reversed changes."""
    return position.home, position.down, len(position.stock) + len(position.waste)


def with_hidden_cards_shuffled(position, random, *, stock_too=True):
    hidden = [card for pile in position.tableau for card in pile.down]
    hidden += position.stock if stock_too else ()
    random.shuffle(hidden)
    tableau = tuple(Pile(tuple(hidden.pop() for _ in down), up) for down, up in position.tableau)
    return position._replace(tableau=tableau, stock=tuple(hidden) if stock_too else position.stock)
