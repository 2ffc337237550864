import msgspec
from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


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
