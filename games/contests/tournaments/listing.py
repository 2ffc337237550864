"""Lists of tournaments: what is coming, what has just been, and a player's own."""

from typing import NamedTuple

from django.db.models import F, Q

from games.contests.clubs.models import INSIDERS
from games.contests.tournaments.models import EntrantState, Tournament, TournamentState
from games.core.leaderboards.reading import Ranking, Row
from games.players.models import Player

MOST_LISTED = 30
_LOOKED_AT = 50


class Placing(NamedTuple):
    tournament: Tournament
    row: Row
    field: int


def coming(most: int = MOST_LISTED) -> list[Tournament]:
    """The listed ones that are running, and then those that wait, the soonest first."""
    listed = Tournament.objects.filter(listed=True).select_related("club")
    running = listed.filter(state=TournamentState.RUNNING).order_by("-starts_at")[:most]
    waiting = listed.filter(state=TournamentState.WAITING)
    return [*running, *waiting.order_by(F("starts_at").asc(nulls_last=True))[:most]][:most]


def lately_finished(most: int) -> list[Tournament]:
    finished = Tournament.objects.filter(listed=True, state=TournamentState.FINISHED)
    return list(finished.select_related("club").order_by("-starts_at")[:most])


def awaiting(player: Player) -> list[Tournament]:
    """The unfinished ones that they have entered or organise, or that their clubs hold."""
    entered = player.tournament_entries.filter(state=EntrantState.ENTERED).order_by("-pk")
    clubs = player.memberships.filter(role__in=INSIDERS).values("club")
    theirs = Q(pk__in=list(entered.values_list("tournament", flat=True)[:_LOOKED_AT]))
    theirs |= Q(organiser=player) | Q(club__in=clubs)
    found = Tournament.objects.filter(theirs, due_at__isnull=False).select_related("club")
    return list(found.order_by(F("starts_at").asc(nulls_first=True))[:MOST_LISTED])


def has_no_heir(tournament: Tournament, organiser: Player) -> bool:
    """Whether nobody could look after it if its organiser left the site."""
    return not (tournament.club and tournament.club.members().exclude(player=organiser).exists())


def orphaned_by(organiser: Player) -> list[Tournament]:
    """Those that are cancelled if the organiser deletes their account."""
    waiting = organiser.tournaments_organised.filter(state=TournamentState.WAITING)
    return [each for each in waiting if has_no_heir(each, organiser)]


def for_the_home_page(player: Player | None, most: int) -> list[Tournament]:
    return list(dict.fromkeys([*(awaiting(player) if player else ()), *coming(most)]))[:most]


def placings(player: Player, reader: Player | None, most: int) -> list[Placing]:
    """Their latest results. Others are given a link only to a listed tournament."""
    entries = player.tournament_entries.filter(tournament__state=TournamentState.FINISHED)
    if reader != player:
        entries = entries.filter(tournament__listed=True) if player.listed else entries.none()
    found = []
    for entry in entries.select_related("tournament").order_by("-pk")[:most]:
        ranking = Ranking(entry.tournament.leaderboard_id)
        if row := ranking.row_of(player):
            found.append(Placing(entry.tournament, row, ranking.total))
    return found
