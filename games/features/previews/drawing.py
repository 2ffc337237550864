"""Draws a preview. It has figures but no names, as its one font has only Latin letters."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from games.core.leaderboards.results import ALL_CARDS

SIZE = 1200, 630
_FELT, _SHADE, _GOLD, _IVORY, _BACK = "#14555a", "#0e4045", "#e9b44c", "#fdf9ee", "#7a2339"
_RED, _BLACK = "#c72435", "#1b2230"
_MARGIN, _BOARD_WIDTH, _LEFT = 40, 660, 740

Pile = tuple[str | None, ...]
"""Its faces from the bottom, with None for a card that is drawn face down."""


class Lane(NamedTuple):
    label: str
    home: int = 0
    has_won: bool = False


class Preview(NamedTuple):
    piles: tuple[Pile, ...]
    lanes: tuple[Lane, ...]


def draw(preview: Preview) -> bytes:
    image = Image.new("RGB", SIZE, _FELT)
    pen = ImageDraw.Draw(image)
    column = _BOARD_WIDTH / len(preview.piles)
    width = column * 0.9
    for number, pile in enumerate(preview.piles):
        steps = [width * (0.5 if face else 0.2) for face in pile]
        squeeze = min(1, (SIZE[1] - 2 * _MARGIN - 1.4 * width) / (sum(steps[:-1]) or 1))
        for index, face in enumerate(pile):
            top = _MARGIN + squeeze * sum(steps[:index])
            _card(pen, _MARGIN + number * column, top, width, face)
    pen.text((_LEFT, _MARGIN - 10), "Harp", _GOLD, _font(84))
    row = min(130, 440 // max(1, len(preview.lanes)))
    for number, lane in enumerate(preview.lanes):
        _lane(pen, 160 + number * row, row, lane)
    output = BytesIO()
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _lane(pen: ImageDraw.ImageDraw, top: int, height: int, lane: Lane) -> None:
    colour, right = _GOLD if lane.has_won else _IVORY, SIZE[0] - _MARGIN
    pen.text((_LEFT, top), lane.label, colour, _font(min(44, height // 2)))
    above, below = top + height * 0.6, top + height * 0.78
    pen.rounded_rectangle((_LEFT, above, right, below), 6, _SHADE)
    if lane.home:
        end = _LEFT + (right - _LEFT) * lane.home / ALL_CARDS
        pen.rounded_rectangle((_LEFT, above, end, below), 6, colour)


def _card(pen: ImageDraw.ImageDraw, x: float, y: float, width: float, face: str | None) -> None:
    box = x, y, x + width, y + 1.4 * width
    if face is None:
        pen.rounded_rectangle(box, 6, _BACK, _IVORY, 2)
        return
    pen.rounded_rectangle(box, 6, _IVORY, _SHADE)
    rank, suit = face[0].replace("T", "10"), face[1]
    ink = _RED if suit in "DH" else _BLACK
    pen.text((x + width * 0.08, y), rank, ink, _font(round(width * 0.42)), stroke_width=0.5)
    _suit(pen, x + width * 0.76, y + width * 0.25, width * 0.16, suit, ink)
    _suit(pen, x + width * 0.5, y + width * 0.92, width * 0.3, suit, ink)


_Point = tuple[float, float]
_STEM = (0, 0), (-0.35, 1), (0.35, 1)
_SUITS: dict[str, tuple[list[Sequence[_Point]], list[_Point]]] = {
    "D": ([((0, -1), (0.8, 0), (0, 1), (-0.8, 0))], []),
    "H": ([((-0.88, -0.12), (0, -0.4), (0.88, -0.12), (0, 1))], [(-0.47, -0.42), (0.47, -0.42)]),
    "S": (
        [((-0.84, -0.06), (0, 0.3), (0.84, -0.06), (0, -1)), _STEM],
        [(-0.47, 0.25), (0.47, 0.25)],
    ),
    "C": ([_STEM], [(0, -0.5), (-0.5, 0.22), (0.5, 0.22)]),
}
"""Each suit's polygons, and the centres of its circles."""


def _suit(pen: ImageDraw.ImageDraw, x: float, y: float, size: float, suit: str, ink: str) -> None:
    polygons, centres = _SUITS[suit]
    for corners in polygons:
        pen.polygon([(x + across * size, y + down * size) for across, down in corners], ink)
    for across, down in centres:
        pen.circle((x + across * size, y + down * size), size * 0.48, ink)
