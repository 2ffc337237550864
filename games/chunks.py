from collections.abc import Iterable, Iterator


def in_chunks(ids: Iterable[str], size: int = 500) -> Iterator[list[str]]:
    """Split ids into short lists, as databases limit the values in one statement."""
    listed = list(ids)
    return (listed[start : start + size] for start in range(0, len(listed), size))
