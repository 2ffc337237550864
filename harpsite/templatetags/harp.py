"""The tags and filters that every template can use."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

import msgspec
from django import template
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext, gettext_lazy, pgettext_lazy

from games.contests.races.models import Seat
from games.contests.races.schemas import Racer
from games.core.leaderboards.reading import Row
from games.core.plays.models import Play
from games.core.plays.scores import clock_text
from games.core.terms.presets import ON_PAGES, Preset
from games.core.terms.values import default_time_limit
from games.engine import GAMES, Rules
from games.features.profiles.own_games import most_pressing
from games.players.models import Player, Role
from games.players.schemas import PlayerOut
from games.sitepages.announcements import current_announcement
from harpsite import localised_scripts, offline

register = template.Library()

_ROLE_LABELS = {Role.GUEST.value: gettext_lazy("guest"), Role.GHOST.value: gettext_lazy("ghost")}
_GRADE_NAMES = {
    "gentle": pgettext_lazy("difficulty", "gentle"),
    "easy": pgettext_lazy("difficulty", "easy"),
    "medium": pgettext_lazy("difficulty", "medium"),
    "hard": pgettext_lazy("difficulty", "hard"),
}


@register.simple_tag
def icon(name: str) -> str:
    sprite = static("img/icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag(takes_context=True)
def current_if_under(context: template.Context, *sections: str) -> str:
    """Mark a link as the current section if the page's path begins with one of these names."""
    request = context.get("request")  # The page for a server error has none.
    is_current = request and request.path.split("/")[1] in sections
    return mark_safe(' aria-current="true"') if is_current else ""


@register.simple_tag
def pressing_play(player: Player | None) -> Play | None:
    return most_pressing(player, timezone.now()) if player else None


@register.simple_tag
def announcement() -> str:
    return current_announcement()


@register.simple_tag
def game_titles() -> str:
    return as_json({key: gettext(rules.title) for key, rules in GAMES.items()})


@register.simple_tag
def preset_terms() -> Preset:
    return ON_PAGES


@register.simple_tag
def usual_time_limits() -> list[tuple[Rules, int, int]]:
    """Each game, with the seconds for a sprint and for a full game."""
    return [(r, default_time_limit(r, "sprint"), default_time_limit(r)) for r in GAMES.values()]


@register.simple_tag
def offered_time_limits() -> list[int]:
    return [minutes * 60 for minutes in (1, 3, 5, 10, 15, 20, 30, 60)]


@register.filter
def as_json(value: object) -> str:
    """Encode a value for a `data-` attribute. The template escapes it like any other text."""
    return msgspec.json.encode(value).decode()


@register.filter
def translated(message: str) -> str:
    """Translate a variable in a tag's argument, where `{% translate %}` cannot be used."""
    return gettext(message)


@register.filter
def sentence_case(label: str) -> str:
    """Remove the title case of allauth's English labels. Other languages need their capitals."""
    return str(capfirst(label.lower())) if get_language() == "en" else label


@register.filter
def grade_name(grade: str | None) -> str:
    return str(_GRADE_NAMES[grade]) if grade else ""


@register.filter
def duration(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    if minutes and rest:
        text = gettext("%(minutes)s min %(seconds)s s")
    else:
        text = gettext("%(minutes)s min") if minutes else gettext("%(seconds)s s")
    return text % {"minutes": minutes, "seconds": rest}


@register.filter
def local_time(moment: datetime) -> str:
    """`ui/local-time.js` puts it on the reader's own clock."""
    # Translators: A moment, in the letters of Django's date filter: Sun 5 Jan, 19:00 UTC.
    text = date_format(moment, gettext("D j M, H:i e"))
    return format_html('<local-time data-at="{}">{}</local-time>', moment.isoformat(), text)


@register.filter
def clock(time_ms: int | None) -> str:
    return "\N{EN DASH}" if time_ms is None else clock_text(time_ms)


@register.filter
def player_name(player: Player) -> str:
    """Show a player's name with its label, as a link if the player has a profile."""
    name = format_html("<bdi>{}</bdi>", player.shown_name)
    if path := player.get_absolute_url():
        name = format_html('<a class="player" href="{}">{}</a>', path, name)
    label = (
        gettext("bot")
        if player.is_bot and not player.bot_strength
        else _ROLE_LABELS.get(player.role)
    )
    return format_html('{} <span class="tag">{}</span>', name, label) if label else name


@register.filter
def labelled(player: Player | PlayerOut) -> str:
    """A name as plain text, which says so if it is a guest's or a program's."""
    shown = player if isinstance(player, PlayerOut) else PlayerOut.of(player)
    name = player.shown_name
    if shown.bot and not shown.naming:
        return gettext("%(name)s (bot)") % {"name": name}
    return gettext("%(name)s (guest)") % {"name": name} if shown.guest else name


@register.filter
def place_in_race(seat: Seat) -> str:
    """Its race's seats should be prefetched."""
    seats = seat.race.seats.all()
    # Translators: The place is an ordinal: 1st of 2.
    alone, tied = gettext("%(place)s of %(racers)s"), gettext("Tied %(place)s of %(racers)s")
    is_tied = sum(other.place == seat.place for other in seats) > 1
    return (tied if is_tied else alone) % {"place": ordinal(seat.place), "racers": len(seats)}


@register.simple_tag(takes_context=True)
def subscription(context: template.Context, path: str) -> str:
    """A calendar program follows a `webcal` address, but only imports a file once."""
    return f"webcal://{context['request'].get_host()}{path}"


@register.filter
def versus(entrants: Iterable[Play | Racer]) -> str:
    """Name the players of some plays or seats: "Ann v Bob v Cy"."""
    players = (each.shown_player if isinstance(each, Play) else each.player for each in entrants)
    names, *others = [labelled(player) for player in players] or [""]
    for other in others:
        # Translators: Versus. With three or more players, `first` is all those before the last.
        names = gettext("%(first)s v %(second)s") % {"first": names, "second": other}
    return names


@register.simple_tag
def row_cells(template_name: str, row: Row) -> str:
    """Render a leaderboard row's figures. Most rows are as they were for the last reader."""
    figures = tuple(row.figures.items())
    return _render_cells(template_name, get_language(), row.player.shown_name, figures)


@lru_cache(maxsize=2048)
def _render_cells(
    template_name: str, language: str, name: str, figures: tuple[tuple[str, object], ...]
) -> str:
    row = {"player": {"shown_name": name}, "figures": dict(figures)}
    return render_to_string(template_name, {"row": row})


@register.simple_tag
def browser_catalogue() -> str:
    return localised_scripts.catalogue.address()


@register.simple_tag
def service_worker() -> str:
    return offline.service_worker.address()


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each language's code, and its name in that language."""
    return list(settings.LANGUAGES)
