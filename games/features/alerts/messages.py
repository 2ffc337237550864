"""What each kind of alert says, and for how long it is worth sending."""

from datetime import timedelta
from typing import TypedDict

from django.utils import timezone
from django.utils.translation import gettext

from games.players.activity_news import AlertKind

_LIFETIMES: dict[AlertKind, timedelta] = {
    "turn": timedelta(days=3),
    "result": timedelta(days=3),
    "invitation": timedelta(days=1),
    "round": timedelta(minutes=5),
}


class Alert(TypedDict):
    kind: AlertKind
    path: str
    name: str
    made_at: float


def seconds_left(alert: Alert) -> int:
    age = timezone.now().timestamp() - alert["made_at"]
    return int(_LIFETIMES[alert["kind"]].total_seconds() - age)


def words_of(alert: Alert) -> str:
    kind, name = alert["kind"], alert["name"]
    if kind == "result" and not name:
        return gettext("Your race has closed, and nobody else played it.")
    if kind == "round" and not name:
        return gettext("A round of your tournament is about to start.")
    sentences = {
        "turn": gettext("It is your turn against %(name)s."),
        "result": gettext("Your race with %(name)s has a result."),
        "invitation": gettext("%(name)s invites you to a race."),
        "round": gettext("A round of “%(name)s” is about to start."),
    }
    return sentences[kind] % {"name": name}
