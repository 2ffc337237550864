"""Framing a message once, however many sockets it goes to."""

import struct
from functools import lru_cache

_WHOLE_TEXT = 0x81


@lru_cache(maxsize=64)
def text_frame(text: str) -> bytes:
    """As a server sends it, unmasked and uncompressed: RFC 6455, section 5.2."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + payload
