"""The frames that every socket shares, and the reading of a client's frame."""

from datetime import datetime
from typing import Generic, Literal, TypeVar

import msgspec
from django.utils.translation import gettext
from msgspec import Struct
from pydantic import BaseModel

MAX_FRAME_LENGTH = 1024

ErrorCode = Literal["malformed", "illegal_move", "out_of_sequence", "not_running", "rate_limited"]


class Frame(Struct, frozen=True, tag_field="type"):
    def encode(self) -> str:
        return msgspec.json.encode(self).decode()


class Ping(Frame, frozen=True, tag="ping"):
    id: int = 0


class Pong(Frame, frozen=True, tag="pong"):
    id: int
    now: datetime
    seq: int | None
    """The newest stored move of the socket's own play. A client uses it to notice a lost frame."""


class Error(Frame, frozen=True, tag="error"):
    code: ErrorCode
    message: str
    seq: int | None = None


def encode_as(kind: str, fields: BaseModel) -> str:
    """A frame that has the shape of one of the API's answers."""
    return msgspec.json.encode(
        {"type": kind, **fields.model_dump(mode="json", by_alias=True)}
    ).decode()


class _AnyFrame(Struct):
    seq: int | None = None


_Accepted = TypeVar("_Accepted", bound=Frame)


class FrameReader(Generic[_Accepted]):
    """Reads the kinds of frame that one endpoint takes."""

    def __init__(self, accepted: object) -> None:
        self._decoder: msgspec.json.Decoder[_Accepted] = msgspec.json.Decoder(accepted)

    def read(self, text: str | None) -> _Accepted | Error:
        if text is None:
            return Error("malformed", gettext("Frames are JSON text, not binary."))
        if len(text) > MAX_FRAME_LENGTH:
            message = gettext("A frame may be at most %(most)s characters long.")
            return Error("malformed", message % {"most": MAX_FRAME_LENGTH}, _seq_of(text))
        try:
            return self._decoder.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            message = gettext("The frame cannot be read. %(cause)s.") % {"cause": error}
            return Error("malformed", message, _seq_of(text))


def _seq_of(text: str) -> int | None:
    try:
        return msgspec.json.decode(text, type=_AnyFrame).seq
    except (msgspec.DecodeError, RecursionError):
        return None
