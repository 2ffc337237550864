"""A log as one short text: its moves, and the time between them, compressed."""

import zlib
from base64 import b85decode, b85encode
from collections.abc import Sequence
from itertools import accumulate, pairwise


def pack(log: Sequence[tuple[str, int]]) -> str:
    """Like is put with like, which compresses better. It is text so that a backup can hold it."""
    times = [0, *(time_ms for _, time_ms in log)]
    words = [*(move for move, _ in log), *(str(b - a) for a, b in pairwise(times))]
    return b85encode(zlib.compress(" ".join(words).encode(), 9)).decode()


def unpack(text: str) -> list[tuple[str, int]]:
    words = zlib.decompress(b85decode(text)).decode().split()
    count = len(words) // 2
    return list(zip(words[:count], accumulate(map(int, words[count:])), strict=True))
