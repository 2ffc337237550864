"""A tournament at one moment, as its sockets are told of it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from msgspec.json import decode

from games.chunks import fetch_for_keys
from games.contests.shared.field import Placed, Row, read_rows
from games.contests.tournaments import reports
from games.contests.tournaments.closing import survivors
from games.contests.tournaments.frames import Entry
from games.contests.tournaments.models import (
    Entrant,
    Round,
    RoundState,
    Tournament,
    find_tournament,
    next_round,
    rounds_left,
)
from games.contests.tournaments.progress import read_progress
from games.contests.tournaments.schemas import Leader, LeadersOut, StandingsOut
from games.contests.tournaments.scoring import place_entrants, points_for
from games.contests.tournaments.track import Lane, lanes
from games.core.leaderboards.models import Entry as LeaderboardEntry
from games.core.plays.scores import with_places
from games.runtime.live.frames import encode_as

LEADERS = 20
READS_A_SECOND = 400
"""A round's live places are read once a second, and less often if it has more entrants."""
IDLE_WARNING = timedelta(seconds=20)

_ENTRANTS = f"""
    SELECT e.player_id, e.state, b.key, CAST(b.figures AS text) FROM {Entrant._meta.db_table} e
    LEFT JOIN {LeaderboardEntry._meta.db_table} b
        ON b.leaderboard_id = %s AND b.player_id = e.player_id
    WHERE e.tournament_id IN ({{keys}})
"""


class _Standing(NamedTuple):
    state: str
    place: int | None
    points: int


class Table(NamedTuple):
    """The standings, which change only with the tournament's version."""

    version: int
    frame: str
    entrants: dict[str, _Standing]
    total: int


class LiveState(NamedTuple):
    """A tournament at one moment, with the frames that all of its sockets share."""

    read_at: datetime
    about: str
    table: Table
    leaders: str
    placed: dict[str, Placed]
    plays: dict[str, Row]
    """By player, in the round that is being played or comes next."""
    round: int | None
    playing: int
    idle_at: datetime | None
    is_live: bool
    cut: int | None
    lanes: dict[str, Lane]
    scored: dict[str, str]
    """By player, their play in the latest round, once that has finished."""

    def is_playing(self, player_id: str | None) -> bool:
        own = self.plays.get(player_id or "")
        return self.is_live and own is not None and not own.end_reason

    def entry(self, player_id: str | None) -> Entry:
        table = self.table
        shared = table.version, table.total, len(self.placed), self.playing, self.idle_at, self.cut
        if player_id is None or (own := table.entrants.get(player_id)) is None:
            return Entry(*shared)
        play, placed = self.plays.get(player_id), self.placed.get(player_id)
        return Entry(
            *shared,
            state=own.state,
            play=play.play if play else None,
            round=self.round if play else None,
            round_place=placed.place if placed else None,
            round_points=points_for(placed.place, len(self.placed)) if placed else 0,
            place=own.place,
            points=own.points,
            through=lane.is_through if (lane := self.lanes.get(player_id)) else None,
            scored_play=self.scored.get(player_id),
        )


def read_live_state(tournament_id: str, known: LiveState | None) -> LiveState:
    """A new stage is read at once. New entrants and live places can wait a moment."""
    tournament = find_tournament(tournament_id)
    if known and known.table.version == tournament.version and not known.is_live:
        return known
    rounds = tournament.schedule()
    about = encode_as("tournament", reports.details(tournament, rounds))
    if known and known.about == about:
        spacing = known.table.total / READS_A_SECOND
        spacing = max(0.9, spacing) if known.is_live else spacing / 5
        if abs(timezone.now() - known.read_at).total_seconds() < spacing:
            return known
    return _read(tournament, rounds, about, known)


def _read(
    tournament: Tournament, rounds: list[Round], about: str, known: LiveState | None
) -> LiveState:
    is_same = known and known.table.version == tournament.version
    table = known.table if known and is_same else _read_table(tournament)
    latest = rounds[tournament.round - 1] if tournament.round else None
    coming = next_round(rounds)
    rows = read_rows(latest.deal_id) if latest else []
    own_rows = rows if coming == latest else read_rows(coming.deal_id) if coming else []
    field, is_live = place_entrants(rows), bool(latest and latest.state == RoundState.RUNNING)
    still_in = {
        key: own.points
        for key, own in table.entrants.items()
        if own.state == "entered" and own.place
    }
    cut = _cut(tournament, rounds, len(still_in))
    shown = lanes([row for _, row in field], still_in, cut) if is_live else {}
    is_scored = latest and latest.state == RoundState.FINISHED
    return LiveState(
        read_at=timezone.now(),
        about=about,
        table=table,
        leaders=_leaders(tournament, latest, field, shown) if latest else "",
        placed={each.row.player: each for each in field},
        plays={row.player: row for row in own_rows},
        round=coming.number if coming else None,
        playing=sum(row.has_begun and not row.end_reason for row in rows),
        idle_at=_idle_warning(tournament, latest) if latest and is_live else None,
        is_live=is_live,
        cut=cut,
        lanes=shown,
        scored={row.player: row.play for _, row in field} if is_scored else {},
    )


def _cut(tournament: Tournament, rounds: list[Round], still_in: int) -> int | None:
    """How many go on from the round that is being played or comes next, if any drop out."""
    if not tournament.finalists or (cuts_left := rounds_left(rounds) - 1) < 1:
        return None
    kept = survivors(still_in, tournament.finalists, cuts_left)
    return kept if kept < still_in else None


def _read_table(tournament: Tournament) -> Table:
    rows = fetch_for_keys(_ENTRANTS, [tournament.id], tournament.leaderboard_id, width=4)
    keys = sorted(key for _, _, key, _ in rows if key is not None)
    places = {key: place for place, key in with_places(keys, int)}
    entrants = {
        player: _Standing(state, places.get(key), decode(figures)["points"] if figures else 0)
        for player, state, key, figures in rows
    }
    page = reports.read_standings(tournament, None, 1, LEADERS)
    frame = encode_as("standings", StandingsOut(leaders=list(map(reports.standing, page.rows))))
    return Table(tournament.version, frame, entrants, len(keys))


def _leaders(
    tournament: Tournament, round: Round, field: list[Placed], shown: dict[str, Lane]
) -> str:
    # Even how many cards start at home is kept back until the players see the deal.
    has_shown = round.deal and round.state in (RoundState.RUNNING, RoundState.FINISHED)
    lane_of = {row.play: shown.get(row.player, Lane(place)) for place, row in field}
    front = set(sorted(lane_of, key=lambda play: lane_of[play].place)[:LEADERS])
    chosen = [each for each in field if each.row.play in front]
    rows = zip(chosen, reports.round_standings(tournament, chosen, len(field)), strict=True)
    leaders = LeadersOut(
        round=round.number,
        start_home=round.deal.start_home if round.deal and has_shown else 0,
        leaders=[
            Leader(
                **dict(standing),
                lane=lane_of[row.play].place,
                through=lane_of[row.play].is_through,
                total=lane_of[row.play].total,
            )
            for (_, row), standing in rows
        ],
    )
    return encode_as("leaders", leaders)


def _idle_warning(tournament: Tournament, round: Round) -> datetime | None:
    if not tournament.idle_limit:
        return None
    idle_at = read_progress([round])[0].idle_at
    is_near = idle_at and idle_at < min(timezone.now() + IDLE_WARNING, round.times[1])
    return idle_at if is_near else None
