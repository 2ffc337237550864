"""Parts of a page that many watch. Each is drawn once for a language, and pushed to them all."""

from collections.abc import Mapping

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation

from games.runtime.live.frames import Frame


class Part(Frame, frozen=True, tag="part"):
    id: str
    html: str


def draw_parts(
    templates: Mapping[str, str], context: dict[str, object], language: str
) -> dict[str, str]:
    """The frame for each element's id. `context` must hold nothing about one reader."""
    shared = {**context, "request": HttpRequest()}
    with translation.override(language):
        # Stripping also makes it a plain string, which is the only kind that can be encoded.
        return {
            key: Part(key, render_to_string(template, shared).strip()).encode()
            for key, template in templates.items()
        }
