"""The rules of the games, as pure functions and immutable values that do not use Django.

The names in `__all__` are public, and `docs/python.md` describes them. A card is *home* when it is
on a foundation.
"""

from games.engine.cards import Card
from games.engine.errors import (
    BadRecord,
    BadSeed,
    EngineError,
    IllegalMove,
    MalformedMove,
    UnknownGame,
)
from games.engine.game import Game
from games.engine.moves import STOCK, UNDO, Move, Place, Transfer, parse_move
from games.engine.position import Pile, Position
from games.engine.records import Record
from games.engine.rules import GAMES, RULES_VERSION, Rules, rules_for
from games.engine.seeds import clean_seed, commitment, random_seed, secret_seed
from games.engine.verdicts import Status
from games.engine.views import View

__all__ = [
    "GAMES",
    "RULES_VERSION",
    "STOCK",
    "UNDO",
    "BadRecord",
    "BadSeed",
    "Card",
    "EngineError",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Pile",
    "Place",
    "Position",
    "Record",
    "Rules",
    "Status",
    "Transfer",
    "UnknownGame",
    "View",
    "clean_seed",
    "commitment",
    "parse_move",
    "random_seed",
    "rules_for",
    "secret_seed",
]
