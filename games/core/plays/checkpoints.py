"""A play's position as text, stored now and then so that resuming need not replay the whole log.

A checkpoint is only a cache of the log, and holds hidden cards. An empty one is always correct.
"""

from typing import NamedTuple

from games.engine import Position
from games.engine.packing import pack, unpack

EVERY = 16
"""So at most 15 moves are replayed. An undo and the play's end also store one."""


class Checkpoint(NamedTuple):
    seq: int
    depth: int
    seen: int
    position: Position

    @classmethod
    def parse(cls, text: str) -> "Checkpoint":
        seq, depth, seen, position = text.split(maxsplit=3)
        return cls(int(seq), int(depth), int(seen, 16), unpack(position))

    def __str__(self) -> str:
        return f"{self.seq} {self.depth} {self.seen:x} {pack(self.position)}"
