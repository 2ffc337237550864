import msgspec
from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from games.players.models import Player, Role
from games.plays.scores import clock_text

register = template.Library()

_LABELLED = (Role.GUEST, Role.GHOST)


@register.simple_tag
def icon(name: str) -> str:
    sprite = static("img/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.filter
def as_json(value: object) -> str:
    """For a `data-` attribute. The template escapes it like any other text."""
    return msgspec.json.encode(value).decode()


@register.filter
def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((minutes, "min"), (rest, "s")) if count)


@register.filter
def clock(time_ms: int | None) -> str:
    return "\N{EN DASH}" if time_ms is None else clock_text(time_ms)


@register.filter
def player_name(player: Player) -> str:
    """A name with its label, and as a link if it has a page."""
    name = format_html("<bdi>{}</bdi>", player.name)
    if path := player.get_absolute_url():
        name = format_html('<a class="player" href="{}">{}</a>', path, name)
    label = "bot" if player.is_bot else player.role if player.role in _LABELLED else None
    return format_html('{} <span class="tag">{}</span>', name, label) if label else name
