"""Making a race."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext

from games.contests.races.changes import changing, next_due
from games.contests.races.checks import require_host
from games.contests.races.models import MIN_SEATS, Race, RaceState, Seat
from games.contests.races.seating import add_racer
from games.core.deals.models import Deal
from games.core.deals.pool import take_deal
from games.core.deals.waiting import waits_for_a_deal
from games.core.plays.visibility import require_listable
from games.core.terms.presets import on_a_typed_seed
from games.core.terms.values import RaceTerms, Terms
from games.players.models import Player
from games.runtime.live.callers import current_caller
from games.runtime.live.limits import Limit
from games.runtime.refusals import Refusal

DEALS_HELD = 3
DEALS_A_NETWORK = Limit("deals", 120, seconds=600)
"""Past either of these, a host is not refused, but must leave half of the pool for others."""


@transaction.atomic
def create_race(
    terms: Terms,
    players: Sequence[Player],
    *,
    size: int = MIN_SEATS,
    deal: Deal | None = None,
    listed: bool = False,
    matched: bool = False,
    rated: bool = False,
    by_invitation: bool = False,
    follows: Race | None = None,
) -> Race:
    """Make a race with `players` seated. Every race is made here.

    `deal` is a public one, not saved yet. Without it, the race takes a secret deal from the pool,
    or raises `NoDealReady`. A rematch `follows` a race that the caller has locked.
    """
    is_chosen = deal is not None
    if deal:
        deal.save(force_insert=True)
    else:
        deal = take_deal(terms.rules, terms.deal_kind, sparingly=_holds_many_deals(players))
    race = Race(deal=deal, seed_chosen=is_chosen, size=size, **Race.columns_for(terms))
    race.listed, race.matched, race.rated = listed, matched, rated
    race.by_invitation = by_invitation
    if race.is_any_time:
        race.closes_at = race.created_at + timedelta(seconds=race.open_for)
    if follows:
        race.series, race.round = follows.series, follows.round + 1
    race.version, race.due_at = 1, next_due(race, [], race.created_at)
    race.save(force_insert=True)
    if follows:
        follows.rematch = race
        follows.save(update_fields=["rematch"])
        follows.seats.update(is_kept=True)
    seats: list[Seat] = []
    for player in players:
        add_racer(race, seats, player)
    return race


def _holds_many_deals(players: Sequence[Player]) -> bool:
    """Whether a host keeps opening races that never start, each of which holds a deal."""
    if len(players) > 1:
        return False
    unstarted = players[0].seats.filter(place=None, race__state=RaceState.WAITING)
    is_within_share = DEALS_A_NETWORK.allows(current_caller().network)
    return not is_within_share or unstarted.filter(race__seed_chosen=False).count() >= DEALS_HELD


@waits_for_a_deal
def open_race(
    host: Player,
    terms: Terms,
    *,
    size: int = MIN_SEATS,
    seed: str | None = None,
    listed: bool = False,
) -> Race:
    """Make a race that others join by its link. If the pool is empty, wait for a deal."""
    if listed:
        _require_listable(host, terms)
    deal = Deal(game=terms.game, seed=seed) if seed else None
    terms = on_a_typed_seed(terms) if seed else terms
    return create_race(terms, [host], size=size, deal=deal, listed=listed)


def set_listed(race_id: str, host: Player, listed: bool) -> None:
    with changing(race_id) as change:
        require_host(change, host)
        if not change.race.has_host:
            raise Refusal(403, "not_host", gettext("A quick match has no host."))
        if listed:
            _require_listable(host, change.race.terms)
        change.race.listed, change.made = listed, True


def _require_listable(host: Player, terms: Terms) -> None:
    if isinstance(terms, RaceTerms) and terms.start == "any_time":
        message = gettext("A race at any time cannot be listed. Quick match finds you a stranger.")
        raise Refusal(422, "not_listable", message)
    require_listable(host)
