"""The format in which a play is saved and shared: a game, a seed and a log of moves."""

from dataclasses import dataclass
from typing import Any

from games.engine.errors import BadRecord, BadSeed, EngineError, MalformedMove, UnknownGame, quoted
from games.engine.game import Game
from games.engine.moves import UNDO, Move, parse_move
from games.engine.rules import Rules, rules_for
from games.engine.seeds import clean_seed
from games.engine.words import gettext

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    seed: str
    moves: tuple[Move, ...]
    times_ms: tuple[int, ...] | None = None
    opening: int = 0
    """In a sprint, how many of the moves were made for the player before the start."""

    @classmethod
    def from_json(cls, document: object) -> "Record":
        """Read a decoded JSON document, whatever its letter case. Raises `BadRecord`."""
        if not isinstance(document, dict):
            raise BadRecord(
                gettext("A record is a JSON object with a format, a game, a seed and moves.")
            )
        fields = {key.strip().lower(): value for key, value in document.items()}
        if missing := [key for key in ("format", "game", "seed", "moves") if key not in fields]:
            # Translators: This joins the names of the fields that a record lacks.
            names = gettext(" or ").join(map(repr, missing))
            raise BadRecord(gettext("The record has no %(fields)s.") % {"fields": names})
        if fields["format"] not in (FORMAT, str(FORMAT)) or fields["format"] is True:
            message = gettext("Only format %(known)s can be read, not %(given)s.")
            raise BadRecord(message % {"known": FORMAT, "given": quoted(fields["format"])})
        try:
            rules = rules_for(str(fields["game"]).strip().lower())
            seed = _read_seed(fields["seed"])
        except (UnknownGame, BadSeed) as error:
            raise BadRecord(str(error)) from None
        moves = _read_moves(fields["moves"], cls(rules, seed, ()))
        times = _read_times(fields.get("times_ms"), len(moves))
        return cls(rules, seed, moves, times, _read_opening(fields.get("opening"), moves))

    def to_json(self) -> dict[str, Any]:
        document = {
            "format": FORMAT,
            "game": self.rules.key,
            "seed": self.seed,
            "moves": [str(move) for move in self.moves],
        }
        if self.times_ms is not None:
            document["times_ms"] = list(self.times_ms)
        if self.opening:
            document["opening"] = self.opening
        return document

    def start(self) -> Game:
        """The game as its player found it: the deal, or the position after the opening."""
        return self._play(Game.deal(self.rules, self.seed), 0, self.opening).sealed()

    def replay(self) -> Game:
        """The game after the last move. Raises `BadRecord` at the first illegal one.

        Its `line` and `depth` leave out the opening.
        """
        return self._play(self.start(), self.opening, len(self.moves))

    def _play(self, game: Game, first: int, end: int) -> Game:
        for number, move in enumerate(self.moves[first:end], first + 1):
            if move is UNDO and self.opening and not game.depth:
                raise BadRecord(gettext("An undo cannot go back into the opening."), number)
            try:
                game = game.play(move)
            except EngineError as error:
                message = gettext("%(move)s is illegal. %(reason)s")
                raise BadRecord(message % {"move": move, "reason": error}, number) from None
        return game


def _read_seed(value: object) -> str:
    # A float is refused because JSON decoding changes its text: 1e3 becomes 1000.0.
    if type(value) not in (str, int):
        message = gettext("The seed must be text or a whole number, not %(given)s.")
        raise BadSeed(message % {"given": quoted(value)})
    return clean_seed(str(value))


def _read_moves(texts: object, start: Record) -> tuple[Move, ...]:
    if not isinstance(texts, list):
        raise BadRecord(gettext('The moves must be a list, such as ["4-1", "s"].'))
    moves: list[Move] = []
    for text in texts:
        try:
            moves.append(parse_move(str(text).strip().lower()))
        except MalformedMove as error:
            # The error must name the first bad move, so check that the earlier moves are legal.
            Record(start.rules, start.seed, tuple(moves)).replay()
            raise BadRecord(str(error), len(moves) + 1) from None
    return tuple(moves)


def _read_times(times: object, moves: int) -> tuple[int, ...] | None:
    if times is None:
        return None
    if not isinstance(times, list) or not all(map(_is_whole, times)):
        raise BadRecord(gettext("times_ms must be a list of whole numbers, none below zero."))
    if len(times) != moves:
        message = gettext("times_ms has %(times)s times for %(moves)s moves.")
        raise BadRecord(message % {"times": len(times), "moves": moves})
    return tuple(map(int, times))


def _read_opening(length: Any, moves: tuple[Move, ...]) -> int:
    if length is None:
        return 0
    if not _is_whole(length):
        message = gettext("The opening must be a whole number of moves, not %(given)s.")
        raise BadRecord(message % {"given": quoted(length)})
    if length > len(moves):
        message = gettext("The opening is %(given)s, but the number of moves is only %(moves)s.")
        raise BadRecord(message % {"given": quoted(length), "moves": len(moves)})
    if UNDO in moves[: int(length)]:
        raise BadRecord(gettext("An opening cannot hold an undo."), moves.index(UNDO) + 1)
    return int(length)


def _is_whole(value: object) -> bool:
    if isinstance(value, float):
        return value >= 0 and value.is_integer()
    return type(value) is int and value >= 0
