"""Builds the description of a race that the API and the sockets send."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db.models import Exists, OuterRef

from games.chunks import only_row
from games.contests.races.models import Race, RaceState, Seat, host_of, idling_in
from games.contests.races.reactions import counts_of
from games.contests.races.schemas import RaceOut, Racer, RatingOut, SeriesScore
from games.contests.shared.field import Placed, Row, rank
from games.core.plays import topics
from games.core.plays.schemas import Standing
from games.core.ratings.models import Rating, RatingChange
from games.players.models import SCRIPTED_ROLES, Player
from games.players.schemas import PlayerOut
from games.runtime.live.frames import encode_as
from games.runtime.live.hub import Broadcast


def report(race: Race, seats: list[Seat] | None = None) -> RaceOut:
    seats = race.seating() if seats is None else seats
    invited = invited_to(race)
    return RaceOut.read(
        race,
        **race.terms.report(seed_chosen=race.seed_chosen),
        seats=race.size,
        unrated_because=race.unrated_because or None,
        host=host.player_id if (host := host_of(race, seats)) and race.has_host else None,
        commitment=race.deal.commitment,
        seed=race.deal.public_seed,
        opening=race.deal.public_opening,
        start_home=race.deal.start_home,
        idle_from=idling.since if (idling := idling_in(race, seats)) else None,
        grade=race.deal.public_grade,
        rematch=race.rematch_id,
        invited=[PlayerOut.of(player) for player in invited],
        sitting_out=[PlayerOut.of(player) for player in _sitting_out(race, seats, invited)],
        series=_series(race, seats, invited),
        racers=[_racer(seat) for seat in seats],
        standings=[Standing.of(seat.play, seat.player, at) for at, seat in placed_seats(seats)],
        reactions=counts_of(race.id) if race.state == RaceState.FINISHED else {},
    )


def race_broadcast(race: Race, seats: list[Seat] | None = None) -> Broadcast:
    text = encode_as("race", report(race, seats))
    return Broadcast(f"{topics.CONTEST}:{race.id}", race.version, text)


def invited_to(race: Race) -> list[Player]:
    """The racers of the round before, for whom a waiting rematch keeps its free seats."""
    if race.round == 1 or race.state != RaceState.WAITING:
        return []
    earlier = Player.objects.filter(seats__race__rematch=race, seats__is_kept=True)
    return list(earlier.order_by("seats__number").exclude(seats__race=race))


def _sitting_out(race: Race, seats: list[Seat], invited: list[Player]) -> list[Player]:
    if race.round == 1 or race.state != RaceState.WAITING:
        return []
    people = Player.objects.filter(seats__race__series=race.series, is_active=True)
    here = [*(seat.player_id for seat in seats), *(player.id for player in invited)]
    return list(people.exclude(pk__in=here).exclude(role__in=SCRIPTED_ROLES).distinct())


def _racer(seat: Seat) -> Racer:
    play = seat.play
    return Racer.read(
        play,
        player=PlayerOut.of(seat.player),
        play=play.id,
        ready=seat.ready,
        starts_at=seat.starts_at,
        away=seat.away_since is not None and not play.end_reason,
        stops_at=seat.stops_at,
        end_reason=play.end_reason or None,
        phrase=seat.phrase or None,
        rating=_rating(seat) if seat.race.rated else None,
    )


def _rating(seat: Seat) -> RatingOut:
    changes = RatingChange.objects.filter(play=seat.play_id, taken_back=False)
    if seat.place and (change := only_row(changes)):
        return RatingOut(
            value=change.after,
            provisional=change.was_provisional,
            change=change.points,
            share=change.share,
        )
    key = seat.race.terms.category.key
    rating = only_row(Rating.objects.filter(player=seat.player_id, game=key)) or Rating()
    return RatingOut(value=rating.value, provisional=rating.is_provisional, change=None)


def place_racers(rows: Iterable[Row]) -> list[Placed]:
    """Every racer has a place. One who is excluded comes last, and a voided result stays put."""
    return rank(rows, lambda row: (row.is_excluded, row.best.order))


def placed_seats(seats: list[Seat]) -> list[tuple[int, Seat]]:
    by_play = {seat.play_id: seat for seat in seats}
    field = place_racers(Row.of(seat.play) for seat in seats)
    return [(place, by_play[row.play]) for place, row in field]


def _series(race: Race, seats: list[Seat], invited: list[Player]) -> list[SeriesScore]:
    wins = Counter(dict.fromkeys([*(seat.player for seat in seats), *invited], 0))
    was_contested = sum(seat.play.started_at is not None for seat in seats) > 1
    winners = [seat for seat in seats if seat.place == 1 and was_contested and not seat.play.voided]
    if race.round > 1:
        earlier = Seat.objects.filter(race__series=race.series, race__round__lt=race.round)
        rivals = Seat.objects.filter(race=OuterRef("race"), play__started_at__isnull=False)
        contested = earlier.filter(Exists(rivals.exclude(pk=OuterRef("pk"))))
        winners[:0] = contested.filter(place=1, play__voided=False).select_related("player", "play")
    firsts = defaultdict(list)
    for seat in winners:
        firsts[seat.race_id].append(seat.play.as_named_then(seat.player))
    wins.update(players[0] for players in firsts.values() if len(players) == 1)
    return [SeriesScore(player=PlayerOut.of(who), wins=count) for who, count in wins.most_common()]
