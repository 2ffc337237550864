"""Fast encoding and decoding of unfragmented WebSocket text frames (RFC 6455, section 5.2)."""

import struct
from functools import lru_cache

_WHOLE_TEXT = 0x81
_MASKED = 0x80


@lru_cache(maxsize=64)
def text_frame(text: str) -> bytes:
    """The unmasked frame for `text`. It is cached, so a broadcast is encoded only once."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + payload


def short_text(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one masked text frame of under 126 ASCII characters."""
    size = len(data) - 6
    if not (0 <= size < 126 and data[0] == _WHOLE_TEXT and data[1] == _MASKED | size):
        return None
    mask = (data[2:6] * 32)[:size]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(size)
    return payload if payload.isascii() else None
