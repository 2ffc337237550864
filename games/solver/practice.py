"""Reads, makes and checks the files of practice seeds. Each line is a winning record."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from math import inf
from pathlib import Path
from typing import TypeVar

import msgspec

from games.engine import BadRecord, Record, Rules
from games.solver.finding import Find, find
from games.solver.gentle import first_gentle
from games.solver.grading import GRADES, Grade, grade, prove
from games.solver.sprints import SPRINT_GRADES, Sprint, SprintGrade, first_sprint

SPRINTS_FOLDER = "sprints"

# The search is limited by nodes rather than time, so that every machine makes the same files.
_NODES_A_SEED = 60_000


class PracticeSeed(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A line of a seed file. It is also a record, so `harpsite verify` reads it."""

    format: int
    game: str
    seed: str
    grade: Grade
    wins: int
    """How many of the grading players won. If 0, only the search, which sees every card, won."""
    panel: int
    gentle: bool = False
    moves: tuple[str, ...]


class PracticeSprint(msgspec.Struct, frozen=True, kw_only=True):
    """A line of a file of sprints: the record of an opening, and of par's win from there."""

    format: int
    game: str
    seed: str
    grade: SprintGrade
    par_ms: int
    opening: int
    moves: tuple[str, ...]

    def sprint(self) -> Sprint:
        return Sprint(_record(self), self.grade, self.par_ms)


Entry = TypeVar("Entry", PracticeSeed, PracticeSprint)


def seed_file(directory: Path, rules: Rules) -> Path:
    return directory / f"{rules.key}.jsonl"


def read_seeds(directory: Path, rules: Rules) -> list[PracticeSeed]:
    """A game's seeds. Raises `OSError`, or a `ValueError` that names the line at fault."""
    return _read(seed_file(directory, rules), PracticeSeed)


def read_sprints(directory: Path, rules: Rules) -> list[PracticeSprint]:
    return _read(seed_file(directory / SPRINTS_FOLDER, rules), PracticeSprint)


def _read(path: Path, kind: type[Entry]) -> list[Entry]:
    entries = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if line.strip():
                entries.append(msgspec.json.decode(line, type=kind))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise ValueError(f"{path}:{number}: {error}") from None
    return entries


def write_seeds(directory: Path, rules: Rules, seeds: Iterable[Entry]) -> None:
    """Replace a game's file. Nothing is written until the last seed has been made."""
    lines = msgspec.json.Encoder().encode_lines(list(seeds))
    directory.mkdir(parents=True, exist_ok=True)
    seed_file(directory, rules).write_bytes(lines)


def make_sprints(rules: Rules, each_grade: int) -> Iterator[PracticeSprint]:
    """The first sprints of each grade, in the deals `sprint-gentle-1` and so on."""
    for wanted in SPRINT_GRADES:
        seeds = (f"sprint-{wanted}-{number}" for number in count(1))
        for found in islice(iter(partial(first_sprint, rules, wanted, seeds), None), each_grade):
            facts = {"grade": found.grade, "par_ms": found.par_ms}
            yield msgspec.convert(found.record.to_json() | facts, PracticeSprint)


def make_seeds(rules: Rules, each_grade: int) -> Iterator[PracticeSeed]:
    """The first proven seeds of each grade among `practice-1`, `practice-2` and so on."""
    wanted = Counter(dict.fromkeys(GRADES, each_grade))
    numbers = count(1)
    while wanted.total() > 0:
        seed = f"practice-{next(numbers)}"
        grading = grade(rules, seed)
        if wanted[grading.grade] and (
            proof := prove(rules, seed, grading, seconds=inf, nodes=_NODES_A_SEED)
        ):
            wanted[proof.grade] -= 1
            yield _entry(rules, Find(seed, proof))


def make_gentle_seeds(rules: Rules) -> Iterator[PracticeSeed]:
    """The gentle seeds among `gentle-1`, `gentle-2` and so on, without end."""
    seeds = map("gentle-{}".format, count(1))
    while found := find(rules, "gentle", seeds):
        yield _entry(rules, found)


def _entry(rules: Rules, found: Find) -> PracticeSeed:
    proof, record = found.proof, Record(rules, found.seed, found.proof.line).to_json()
    record["moves"] = tuple(record["moves"])
    return PracticeSeed(
        **record, grade=proof.grade, wins=proof.wins, panel=proof.panel, gentle=found.is_gentle
    )


def _record(entry: PracticeSeed | PracticeSprint) -> Record:
    return Record.from_json(msgspec.to_builtins(entry) | {"moves": list(entry.moves)})


def fault_in(
    rules: Rules, entry: PracticeSeed | PracticeSprint, *, regrade: bool = False
) -> str | None:
    """Why the entry is wrong, or None. Replays its moves and, with `regrade`, grades it again."""
    try:
        record = _record(entry)
        if record.rules != rules:
            return f"It is a deal of {record.rules.key}."
        if record.replay().status() != "won":
            return "Its moves do not win."
    except BadRecord as error:
        return f"Move {error.move}: {error}" if error.move else str(error)
    if isinstance(entry, PracticeSprint):
        is_same = not regrade or first_sprint(rules, entry.grade, [record.seed]) == entry.sprint()
        return None if is_same else "The panel does not find this sprint in the deal."
    if regrade:
        now = grade(rules, record.seed)
        if (now.grade, now.wins, now.panel) != (entry.grade, entry.wins, entry.panel):
            return f"The panel finds it {now.grade}: {now.wins} of {now.panel} win."
        if entry.gentle and not first_gentle(rules, [record.seed]):
            return "The panel does not find it gentle."
    return None
