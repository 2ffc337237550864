"""Everything before the start: opening a race, taking and leaving seats, and getting ready."""

from bisect import insort
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games import engine
from games.players.models import Player, Role
from games.plays import topics
from games.plays.dealer import waits_for_a_deal
from games.plays.models import Deal
from games.plays.pool import take_deal
from games.plays.services import create_play, require_listable
from games.races.changes import Change, changing
from games.races.models import (
    MAX_SEATS,
    MIN_SEATS,
    PLAY_KIND,
    Race,
    RaceState,
    Seat,
    find_race,
    host_of,
)
from games.races.reports import invited_to
from games.races.settling import cancel
from games.races.signals import rematch_opened
from games.refusals import Refusal

COUNTDOWN = timedelta(seconds=3)
MATCH_COUNTDOWN = timedelta(seconds=6)
"""Longer, as its racers have yet to hear of it and to load its page."""


def default_time_limit(rules: engine.Rules) -> int:
    """In seconds. A game with a waste takes many more moves."""
    return 600 if rules.stock == "deal" else 900


@waits_for_a_deal
@transaction.atomic
def open_race(
    host: Player,
    rules: engine.Rules,
    *,
    size: int = MIN_SEATS,
    time_limit: int | None = None,
    undo_allowed: bool = True,
    veiled: bool = False,
    listed: bool = False,
    difficulty: str = "fair",
    seed: str | None = None,
) -> Race:
    if listed:
        require_listable(host)
    deal = Deal.objects.create(game=rules.key, seed=seed) if seed else take_deal(rules, difficulty)
    race = Race.objects.create(
        deal=deal,
        difficulty=difficulty,
        seed_chosen=seed is not None,
        size=size,
        time_limit=time_limit or default_time_limit(rules),
        undo_allowed=undo_allowed,
        veiled=veiled,
        listed=listed,
    )
    join(race.id, host)
    return find_race(race.id)


@transaction.atomic
def open_match(rules: engine.Rules, players: list[Player]) -> Race:
    """A race between strangers, already counting down. Raises `NoDealReady`."""
    race = Race.objects.create(
        deal=take_deal(rules, "fair"),
        size=len(players),
        time_limit=default_time_limit(rules),
        veiled=True,
        listed=True,
        matched=True,
        rated=all(player.is_ranked for player in players),
    )
    for player in players:
        join(race.id, player)
    race.seats.update(ready=True)
    with changing(race.id) as change:
        _count_down(change.race, MATCH_COUNTDOWN)
        change.made = True
    return change.race


def set_listed(race_id: str, host: Player, listed: bool) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        if change.race.matched:
            raise Refusal(403, "not_host", "A quick match has no host.")
        if listed:
            require_listable(host)
        change.race.listed, change.made = listed, True


def join(race_id: str, player: Player) -> Seat:
    with changing(race_id) as change:
        if seat := change.seat_of(player.id):
            return seat
        race = change.race
        _require_waiting(race)
        if len(change.seats) >= race.size:
            raise Refusal(409, "race_full", "Every seat is taken.")
        invited = invited_to(race)
        if player not in invited and len(change.seats) + len(invited) >= race.size:
            raise Refusal(409, "seats_kept", "The seats are kept for the last race's racers.")
        play = create_play(player, race.deal, PLAY_KIND, race.id, undo_allowed=race.undo_allowed)
        seat = Seat.objects.create(
            race=race, player=player, play=play, number=_number(race, player)
        )
        insort(change.seats, seat, key=lambda taken: taken.number)
        if not race.veiled:
            change.notify(topics.SEATED, player.id)
        change.made = True
        return seat


def _number(race: Race, player: Player) -> int:
    series = dict(Seat.objects.filter(race__series=race.series).values_list("number", "player"))
    own = (number for number, player_id in series.items() if player_id == player.id)
    return min(own, default=max(series, default=0) + 1)


def add_seat(race_id: str, host: Player) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        _require_waiting(change.race)
        _require_no_ghost(change, "A recorded run is raced by one at a time.")
        if change.race.size == MAX_SEATS:
            raise Refusal(409, "race_full", f"A race has at most {MAX_SEATS} seats.")
        change.race.size, change.made = change.race.size + 1, True


def set_ready(race_id: str, player: Player, *, ready: bool = True) -> None:
    with changing(race_id) as change:
        seat = _require_seat(change, player)
        if seat.ready == ready and change.race.state != RaceState.CANCELLED:
            return
        _require_waiting(change.race)
        seat.ready = ready
        seat.save(update_fields=["ready"])
        if len(change.seats) == change.race.size and all(seat.ready for seat in change.seats):
            _count_down(change.race)
        change.made = True


def start_early(race_id: str, host: Player) -> None:
    """Start with the seats that are taken."""
    with changing(race_id) as change:
        own = require_host(change, host)
        _require_waiting(change.race)
        if len(change.seats) < MIN_SEATS:
            raise Refusal(409, "too_few", "A race needs at least two racers.")
        if not all(seat.ready for seat in change.seats if seat is not own):
            raise Refusal(409, "not_ready", "Not everyone is ready yet.")
        own.ready = True
        own.save(update_fields=["ready"])
        change.race.size = len(change.seats)
        _count_down(change.race)
        change.made = True


def free_seat(race_id: str, caller: Player, player_id: str) -> None:
    """Give up a seat that is taken or kept: one's own or, as the host, anyone's.

    The last person out cancels the race.
    """
    with changing(race_id) as change:
        if player_id != caller.id:
            require_host(change, caller)
        _require_waiting(change.race)
        kept = Seat.objects.filter(race__rematch=change.race, player=player_id, is_kept=True)
        change.made = bool(kept.update(is_kept=False))
        if not (seat := change.seat_of(player_id)):
            return
        change.seats.remove(seat)
        change.notify(topics.UNSEATED, seat.play_id)
        seat.play.delete()
        if not host_of(change.race, change.seats):
            cancel(change, timezone.now())
        change.made = True


@waits_for_a_deal
def rematch(race_id: str, player: Player) -> Race:
    """Seat `player`, ready, in the one rematch of a race, which the first to ask opens."""
    with changing(race_id) as change:
        _require_seat(change, player)
        race = change.race
        if race.state != RaceState.FINISHED:
            raise Refusal(409, "not_finished", "A rematch has to wait for the result.")
        _require_no_ghost(change, "A recorded run knows only its own deal.")
        following = race.rematch
        if following is None or following.state == RaceState.CANCELLED:
            following = race.rematch = Race.objects.create(
                deal=take_deal(race.deal.rules, race.difficulty),
                difficulty=race.difficulty,
                size=race.size,
                time_limit=race.time_limit,
                undo_allowed=race.undo_allowed,
                veiled=race.veiled,
                listed=race.listed,
                series=race.series,
                round=race.round + 1,
            )
            race.save(update_fields=["rematch"])
            race.seats.update(is_kept=True)
            change.made = True
            join(following.id, player)
            rematch_opened.send(Race, previous=race, race=following)
        join(following.id, player)
        set_ready(following.id, player)
    return find_race(following.id)


def _count_down(race: Race, length: timedelta = COUNTDOWN) -> None:
    race.state = RaceState.COUNTDOWN
    race.starts_at = timezone.now() + length


def _require_waiting(race: Race) -> None:
    if race.state == RaceState.CANCELLED:
        raise Refusal(409, "race_cancelled", "This race was cancelled.")
    if race.state != RaceState.WAITING:
        raise Refusal(409, "race_begun", "This race has already begun.")


def _require_no_ghost(change: Change, reason: str) -> None:
    if any(seat.player.role == Role.GHOST for seat in change.seats):
        raise Refusal(409, "ghost", reason)


def _require_seat(change: Change, player: Player) -> Seat:
    if seat := change.seat_of(player.id):
        return seat
    raise Refusal(403, "not_seated", "You have no seat in this race.")


def require_host(change: Change, player: Player) -> Seat:
    if (seat := _require_seat(change, player)) is not host_of(change.race, change.seats):
        raise Refusal(403, "not_host", "Only the host can do that.")
    return seat
