"""Recorded runs to offer to someone who has nobody to race."""

import secrets

from games.contests.daily.models import Daily
from games.contests.races.models import Race, RaceState, Seat
from games.core.plays.models import EndReason, Play
from games.core.plays.visibility import offerable_as_ghosts
from games.core.terms.categories import Category
from games.players.models import Player

LEAST_HOME = 8
RECENT = 20
RACES_LOOKED_AT = 100


def pick_ghost(category: Category, player: Player) -> str | None:
    """The id of a recent public play, on a deal that `player` has not played."""
    races = Race.objects.filter(state=RaceState.FINISHED, listed=True).order_by("-created_at")
    game, recent = category.rules.key, races.values_list("pk", "deal__game", "length")
    alike = [pk for pk, *its in recent[:RACES_LOOKED_AT] if its == [game, category.length]]
    seats = Seat.objects.filter(race__in=alike[:RECENT])
    racers = list(seats.values_list("race", "player", "play"))
    played = {race for race, racer, _ in racers if racer == player.id}
    play_ids = [play for race, _, play in racers if race not in played]
    dailies = Daily.objects.filter(game=game, deal__is_secret=False).order_by("-day")[:3]
    for daily in () if category.is_sprint else dailies:
        if not player.attempts.filter(daily=daily).exists():
            attempts = daily.attempts.filter(counts=True).order_by("player")  # As its index is.
            play_ids += attempts.values_list("play", flat=True)[: 2 * RECENT]
    runs = offerable_as_ghosts(Play.objects.filter(pk__in=play_ids)).select_related("deal")
    found = [run.id for run in runs if run.best_home >= run.deal.start_home + LEAST_HOME]
    return secrets.choice(found) if found else None


def recent_wins(most: int) -> list[Play]:
    """Deals that people lately won in public races, the newest first."""
    races = Race.objects.filter(state=RaceState.FINISHED, listed=True).order_by("-created_at")
    ids = list(races.values_list("pk", flat=True)[:RACES_LOOKED_AT])
    # Asked for the unlisted racers, PostgreSQL would look for them among all the players.
    racers = Seat.objects.filter(race__in=ids).values_list("race", "player__listed")
    hidden = {race for race, is_listed in racers if not is_listed}
    wins = Play.objects.filter(room__in=ids, end_reason=EndReason.WON).exclude(room__in=hidden)
    return list(
        offerable_as_ghosts(wins).select_related("player", "deal").order_by("-ended_at")[:most]
    )
