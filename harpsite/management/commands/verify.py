import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from django.core.management import BaseCommand

from games.engine import BadRecord, Game, Record, commitment
from games.engine.record_files import claimed_commitment, read_documents


class Replayed(NamedTuple):
    game: Game
    opening: int
    commitment_matches: bool | None
    """None if the record claims no commitment."""


class Command(BaseCommand):
    help = "Replay records, and say how each ends or where it goes wrong."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="JSON or JSON Lines; - is standard input"
        )
        parser.add_argument("--json", action="store_true", help="print a JSON line for each record")

    def handle(self, *args: str, files: list[str], json: bool, **options: Any) -> None:
        all_good = True
        for name in files:
            for line, outcome in _replay_file(name):
                all_good &= isinstance(outcome, Replayed)
                if json:
                    self.stdout.write(_as_json(name, line, outcome))
                else:
                    stream = self.stdout if isinstance(outcome, Replayed) else self.stderr
                    stream.write(_as_text(name, line, outcome))
        if not all_good:
            sys.exit(1)


def _replay_file(name: str) -> Iterator[tuple[int | None, Replayed | BadRecord]]:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        yield None, BadRecord(f"The file cannot be read: {error.strerror}.")
        return
    for line, document in read_documents(data):
        try:
            if isinstance(document, BadRecord):
                raise document
            record = Record.from_json(document)
            claimed = claimed_commitment(document)
            matches = None if claimed is None else claimed == commitment(record.seed)
            yield line, Replayed(record.replay(), record.opening, matches)
        except BadRecord as error:
            yield line, error


def _as_json(name: str, line: int | None, outcome: Replayed | BadRecord) -> str:
    fields: dict[str, object] = {"file": _printable(name), "line": line}
    if isinstance(outcome, BadRecord):
        fields |= {"error": str(outcome), "move": outcome.move}
    else:
        game = outcome.game
        fields |= {
            "game": game.rules.key,
            "seed": game.seed,
            "status": game.status(),
            "home": game.position.home,
            "view": game.view(),
            "legal": sorted(map(str, game.legal_moves())),
        }
        if outcome.opening:
            fields["opening"] = outcome.opening
        if outcome.commitment_matches is not None:
            fields["commitment_matches"] = outcome.commitment_matches
    return msgspec.json.encode(fields).decode()


def _as_text(name: str, line: int | None, outcome: Replayed | BadRecord) -> str:
    where = ("standard input" if name == "-" else _printable(name)) + (f":{line}" if line else "")
    if isinstance(outcome, BadRecord):
        return f"{where}: " + (f"move {outcome.move}: " if outcome.move else "") + str(outcome)
    game, sprint = outcome.game, f", a sprint from move {outcome.opening}" * bool(outcome.opening)
    warning = "; its commitment does NOT match its seed" * (outcome.commitment_matches is False)
    return (
        f"{where}: {game.rules.key} {game.seed}{sprint}: "
        f"{game.status()}, {game.position.home} cards home{warning}"
    )


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
