"""Rematches: the next race of a series, on the same terms and a new deal."""

from django.db.models import Q
from django.utils.translation import gettext

from games.contests.races.bots import seat_bots_again
from games.contests.races.changes import changing
from games.contests.races.checks import require_no_ghost, require_seat
from games.contests.races.creating import create_race
from games.contests.races.models import Race, RaceState, find_race
from games.contests.races.seating import join
from games.contests.races.starting import set_ready
from games.contests.races.turns import remind
from games.core.deals.waiting import waits_for_a_deal
from games.core.relations.reading import at_odds, require_no_block
from games.core.terms.presets import on_a_secret_deal
from games.players.models import Player
from games.runtime.refusals import Refusal


@waits_for_a_deal
def rematch(race_id: str, player: Player, *, ready: bool = True) -> Race:
    """Seat `player` in the race's rematch. The first racer to ask creates it."""
    with changing(race_id) as change:
        race = change.race
        if not (race.rematch_id and player.seats.filter(race__series=race.series).exists()):
            require_seat(change, player)
        if race.state != RaceState.FINISHED:
            raise Refusal(409, "not_finished", gettext("A rematch has to wait for the result."))
        require_no_ghost(change, gettext("A recorded run knows only its own deal."))
        following = race.rematch
        if following is None or following.state == RaceState.CANCELLED:
            require_seat(change, player)
            others = [seat.player for seat in change.seats if seat.player != player]
            if not (others := [other for other in others if other.is_active]):
                raise Refusal(
                    409, "nobody_left", gettext("Your rivals are no longer on this site.")
                )
            unwelcome = at_odds(player, others)
            if len(unwelcome) == len(others):
                require_no_block(player, others)
            terms = on_a_secret_deal(race.terms) if race.seed_chosen else race.terms
            # At any time nobody need accept, so all are seated, and find that it is their turn.
            rivals = [each for each in others if race.is_any_time and each.id not in unwelcome]
            size = len(rivals) + 1 if race.is_any_time else race.size
            following = create_race(
                terms, [player, *rivals], size=size, listed=race.listed, follows=race
            )
            if race.is_any_time:
                race.seats.update(is_kept=False)
                seats = {seat.player_id: seat for seat in following.seating()}
                # Whoever let the last race pass is not alerted again.
                played = (seat.player for seat in change.seats if seat.play.started_at)
                remind([seats[each.id] for each in played if each in rivals], seats[player.id])
                following.seats.update(was_reminded=True)
            race.seats.filter(Q(player__in=unwelcome) | Q(player__is_active=False)).update(
                is_kept=False
            )
            change.made = True
            seat_bots_again(race, following)
        join(following.id, player)
        if ready:
            set_ready(following.id, player)
    return find_race(following.id)
