from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.contests.clubs.models import INSIDERS, Club, Joining
from games.contests.daily.starting import today
from games.contests.races.meetings import Meeting, head_to_head, meetings_in
from games.contests.tournaments.listing import placings
from games.core.leaderboards.showing import page_number
from games.core.pages import live_page
from games.core.plays.models import Play
from games.core.plays.visibility import shown_on_profile
from games.core.ratings.history import rivalries
from games.core.relations.reading import blocked_by, followed_by
from games.engine import GAMES
from games.features.bot_races.challenges import challenges_to
from games.features.bot_races.ladder import climbs
from games.features.profiles.charts import calendar
from games.features.profiles.online import status_for
from games.features.profiles.own_games import awaiting_rivals, finished, unfinished
from games.features.profiles.statistics import summaries
from games.players.finding import find_account, search
from games.players.http_auth import visitor
from games.players.models import Player
from games.players.online import status_of
from games.players.usernames import as_stored
from games.solver.ladder import RUNGS

PLACINGS_SHOWN = 5
PLAYS_A_PAGE = 20
PEOPLE_A_PAGE = 50


@live_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, reader = find_account(name), visitor(request)
    if as_stored(name).lower() != player.name.lower():
        return redirect(player)
    is_own = reader == player
    other = reader if reader and not is_own else None
    history = shown_on_profile(player, reader).filter(seq__gt=0).order_by("-created_at")
    plays = history.select_related("deal", "rating_change", "attempt")
    page = Paginator(plays, PLAYS_A_PAGE).get_page(page_number(request))
    climbed, days = climbs(player) if is_own else {}, calendar(player, today())
    context = {
        "player": player,
        "is_own": is_own,
        "status": status_for(player, reader),
        "relation": other.relations.filter(other=player).first() if other else None,
        "record": head_to_head(other, player) if other else None,
        "summaries": summaries(player, today()),
        "climbs": [(GAMES[key], climb) for key, climb in climbed.items() if climb.height],
        "rungs": len(RUNGS),
        "calendar": days if any(day.level for day in days) else [],
        "rivalries": rivalries(player, first=reader),
        "placings": placings(player, reader, PLACINGS_SHOWN),
        "clubs": _clubs_of(player, is_own),
        "challenges": challenges_to(player, most=8) if is_own else [],
        "plays": page,
        "history": _with_meetings(player, list(page)),
    }
    return render(request, "profiles/profile.html", context)


def _with_meetings(player: Player, plays: list[Play]) -> list[tuple[Play, Meeting | None]]:
    met = {each.seat.play_id: each for each in meetings_in(player, [play.id for play in plays])}
    return [(play, met.get(play.id)) for play in plays]


def _clubs_of(player: Player, is_own: bool) -> list[Club]:
    clubs = Club.objects.filter(memberships__player=player, memberships__role__in=INSIDERS)
    return list(clubs if is_own else clubs.exclude(joining=Joining.LINK))


@live_page
def own_games(request: HttpRequest) -> HttpResponse:
    """Guests have no profile, so this is every player's list of their own games."""
    context: dict[str, object] = {}
    if player := visitor(request):
        pages = Paginator(unfinished(player), PLAYS_A_PAGE)
        context = {
            "unfinished": pages.get_page(page_number(request)),
            "awaiting": awaiting_rivals(player)[:PLAYS_A_PAGE],
            "finished": _with_meetings(player, list(finished(player)[:PLAYS_A_PAGE])),
        }
    return render(request, "profiles/own_games.html", context)


@live_page
def people(request: HttpRequest) -> HttpResponse:
    """A search by name, and those whom the visitor follows or has blocked."""
    reader, typed = visitor(request), request.GET.get("q", "")[:200].strip()
    followed = list(followed_by(reader)) if reader else []
    rows = [(status_of(player.id), player) for player in followed]
    rows.sort(key=lambda row: (row[0] == "offline", row[1].name.lower()))
    context = {
        "typed": typed,
        "found": [(status_for(player, reader), player) for player in search(typed)],
        "followed": followed,
        "following": Paginator(rows, PEOPLE_A_PAGE).get_page(page_number(request)),
        "blocked": blocked_by(reader).order_by("username") if reader else [],
    }
    return render(request, "people/people.html", context)
