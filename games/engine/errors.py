"""Why the engine refuses something. Every message is fit to show to a player."""

from enum import Enum

from games.engine.words import gettext, gettext_noop


class Rule(Enum):
    """A rule that a move can break, with the words that explain it."""

    NO_SUCH_PLACE = gettext_noop("This game has no such pile or foundation.")
    SAME_PLACE = gettext_noop("A card must move to another place.")
    NO_CARD = gettext_noop("There is no card there to move.")
    FACE_DOWN = gettext_noop("Only face-up cards can move.")
    NOT_A_RUN = gettext_noop(
        "Cards move together only if they go down in rank and alternate in colour."
    )
    ONE_AT_A_TIME = gettext_noop(
        "Cards move one at a time, except a run headed by a King into an empty pile."
    )
    WASTE_TOP_ONLY = gettext_noop("Only the top card of the waste is in play.")
    KING_TO_EMPTY = gettext_noop("An empty pile takes only a King, or a run headed by one.")
    BUILD_DOWN = gettext_noop("Piles build down: a card goes on one that is one rank higher.")
    ALTERNATE_COLOURS = gettext_noop("Piles alternate in colour: red on black, and black on red.")
    HOME_SINGLY = gettext_noop("Cards go to the foundations one at a time.")
    ACE_FIRST = gettext_noop("A foundation starts with an Ace.")
    BUILD_UP = gettext_noop("Foundations build up in suit, from Ace to King.")
    STAYS_HOME = gettext_noop("A card on a foundation stays there.")
    LONE_ACE_ONLY = gettext_noop(
        "Only a lone Ace can change foundations, and only to an empty one."
    )
    NO_REDEAL = gettext_noop("The stock is used up, and this game has no redeal.")
    STOCK_AND_WASTE_EMPTY = gettext_noop("The stock and the waste are both empty.")
    NOTHING_TO_UNDO = gettext_noop("There is no move to undo.")
    UNDO_OFF = gettext_noop("Undo is off in this game.")
    UNDO_STOPS = gettext_noop(
        "There is no move to undo. Undo stops at a move that turned up a card or used the stock."
    )
    NO_MOVES_LEFT = gettext_noop(
        "You have no moves onto piles left. Cards can still go home, and the stock is free."
    )
    ALREADY_WON = gettext_noop("The game is already won.")


class EngineError(ValueError):
    """The base of every refusal."""


class UnknownGame(EngineError):
    pass


class BadSeed(EngineError):
    pass


class MalformedMove(EngineError):
    """The text is not a move in any position."""


class IllegalMove(EngineError):
    """The move breaks `rule` in this position."""

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.rule = rule

    def __str__(self) -> str:
        return gettext(self.rule.value)


class BadRecord(EngineError):
    """A record cannot be read or replayed. `move` is the 1-based move at fault, if one is."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


def quoted(value: object, limit: int = 24) -> str:
    """Someone's input, made short and printable enough for a message."""
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "…"
