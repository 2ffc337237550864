import pytest
from websockets.frames import Frame, Opcode

from harpsite.serving.wire import text_frame


@pytest.mark.parametrize("size", [0, 122, 123, 65_532, 65_533])
def test_a_frame_is_what_a_websocket_library_would_write(size):
    text = "♠" + "x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
