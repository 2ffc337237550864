"""Says why a move helps, in a sentence that is true of the position and needs no hidden card."""

from enum import Enum

from games.engine import Game, Move, Transfer
from games.engine.moves import WASTE
from games.engine.words import gettext_noop


class Reason(Enum):
    TURNS_UP = gettext_noop("This turns up a hidden card.")
    EMPTIES_BEFORE_DEAL = gettext_noop("This empties a pile before you deal.")
    EMPTIES_FOR_KING = gettext_noop("This empties a pile, which a King can then take.")
    EMPTIES = gettext_noop("This empties a pile, which any card can then take.")
    HOME = gettext_noop("This brings a card home.")
    FREES_FOR_HOME = gettext_noop("This uncovers a card that can go home.")
    PREPARES = gettext_noop("This makes way for a move that turns up a hidden card.")
    FROM_WASTE = gettext_noop("This brings a card from the waste into play.")
    MENDS = gettext_noop("This moves a card that was out of order onto one that it fits.")
    UNCOVERS = gettext_noop("This uncovers the card beneath, so that you can use it.")
    REARRANGES = gettext_noop("This only changes where the cards lie.")
    NO_MOVE = gettext_noop("No card can move, so it is time for the stock.")
    NOTHING_TO_TURN = gettext_noop("No move turns up a card, so it is time for the stock.")
    NEW_CARDS = gettext_noop("The stock gives you more cards to choose from first.")
    NEW_PASS = gettext_noop("The stock is used up, so start it again.")
    NO_PROGRESS = gettext_noop("No progress is left from here.")


def reason_for(game: Game, move: Move | None) -> Reason:
    """The best thing that can be said of a legal move."""
    if move is None:
        return Reason.NO_PROGRESS
    if not isinstance(move, Transfer):
        return _for_the_stock(game)
    if move.source.zone == "foundation":
        return Reason.REARRANGES
    if game.reveals(move):
        return Reason.TURNS_UP
    if move.target.zone == "foundation":
        return Reason.HOME
    # The move turns up nothing, so the piles after it show only cards that show now.
    prepares = bool(_turning_piles(game.play(move)) - _turning_piles(game))
    if move.source == WASTE:
        return Reason.PREPARES if prepares else Reason.FROM_WASTE
    return _between_piles(game, move, prepares)


def _between_piles(game: Game, move: Transfer, prepares: bool) -> Reason:
    position = game.position
    cards = position.tableau[move.source.number - 1].up
    is_onto_a_card = bool(position.tableau[move.target.number - 1].up)
    if move.cards == len(cards):
        if not is_onto_a_card:
            return Reason.REARRANGES
        if game.rules.kings_only:
            return Reason.EMPTIES_FOR_KING
        is_to_deal = game.rules.stock == "deal" and position.stock
        return Reason.EMPTIES_BEFORE_DEAL if is_to_deal else Reason.EMPTIES
    head, beneath = cards[-move.cards], cards[-move.cards - 1]
    if position.foundation_for(beneath) is not None:
        return Reason.FREES_FOR_HOME
    if prepares:
        return Reason.PREPARES
    return Reason.MENDS if is_onto_a_card and not head.builds_on(beneath) else Reason.UNCOVERS


def _for_the_stock(game: Game) -> Reason:
    if not game.position.stock:
        return Reason.NEW_PASS
    if not any(isinstance(move, Transfer) for move in game.legal_moves()):
        return Reason.NO_MOVE
    return Reason.NEW_CARDS if _turning_piles(game) else Reason.NOTHING_TO_TURN


def _turning_piles(game: Game) -> set[int]:
    """The piles in which one move would turn up a card."""
    transfers = (move for move in game.legal_moves() if isinstance(move, Transfer))
    return {move.source.number for move in transfers if game.reveals(move)}
