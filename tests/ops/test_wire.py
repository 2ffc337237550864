import pytest
from websockets.frames import Frame, Opcode

from harpsite.serving.wire import short_text, text_frame


@pytest.mark.parametrize("size", [0, 122, 123, 65_532, 65_533])
def test_a_frame_is_what_a_websocket_library_would_write(size):
    text = "♠" + "x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def from_client(payload, opcode=Opcode.TEXT, *, fin=True, mask=True):
    return Frame(opcode, payload, fin=fin).serialize(mask=mask)


def test_a_short_text_is_read_as_it_was_written():
    for size in range(126):
        assert short_text(from_client(bytes(range(size)))) == bytes(range(size))


def test_any_other_frame_is_left_to_the_server():
    move = from_client(b'{"type":"resign"}')
    for data in (
        b"",
        move[:-1],
        move + move,
        from_client(b"x" * 126),
        from_client(b"\xff"),
        from_client(b"move", Opcode.BINARY),
        from_client(b"move", Opcode.PING),
        from_client(b"move", fin=False),
        from_client(b"unmasked", mask=False),
    ):
        assert short_text(data) is None
