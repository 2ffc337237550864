"""Reading a player's activity. Every open page does it, so its queries are compiled once."""

from typing import NamedTuple

from games.contests.races.models import PLAY_KIND as RACE
from games.contests.races.models import Seat
from games.core.plays.models import Play
from games.core.relations.models import Relation
from games.features.activity.schemas import ActivityOut, OnlinePlayer, UnfinishedPlay
from games.features.invitations.models import InvitationState, open_invitations
from games.features.invitations.schemas import InvitationOut
from games.features.moderation.models import Decision
from games.features.moderation.schemas import DecisionOut
from games.players.models import Player
from games.players.presence import presence
from games.players.schemas import PlayerOut
from games.runtime.prepared import Prepared

MOST_LISTED = 100

_INVITATIONS = Prepared(
    lambda key: (
        open_invitations(key)
        .select_related("sender", "receiver")
        .order_by("-created_at")[:MOST_LISTED]
    )
)
_PLAYS = Prepared(
    lambda key: (
        Play.objects.filter(player=key, ended_at=None)
        .select_related("deal")
        .defer("checkpoint", "deal__winning_line")
        .order_by("-created_at")[:MOST_LISTED]
    )
)
_DECISIONS = Prepared(
    lambda key: Decision.objects.filter(player=key, is_unseen=True).order_by("pk")[:MOST_LISTED]
)


class Activity(NamedTuple):
    """What is stored. Who is online is added from memory each time that it is reported."""

    stored: ActivityOut
    followed: dict[str, tuple[str, str]]
    """The username and role of each followed account, by its id."""

    def report(self) -> ActivityOut:
        online = [
            OnlinePlayer(
                player=PlayerOut.of(Player(id=key, username=name, role=role)), status=status
            )
            for key, (name, role) in self.followed.items()
            if (status := presence.status_of(key)) != "offline"
        ]
        return self.stored.model_copy(update={"online": online})


def read_activity(player_id: str) -> Activity:
    invitations = (each for each in _INVITATIONS.all(player_id) if each.sender.is_active)
    plays = _PLAYS.all(player_id)
    opponents = _invited_opponents(player_id, [play.room for play in plays if play.kind == RACE])
    stored = ActivityOut(
        invitations=[
            InvitationOut.of(each)
            for each in invitations
            if each.present_state == InvitationState.OPEN
        ],
        plays=[_unfinished(play, opponents.get(play.room)) for play in plays],
        online=[],
        decisions=list(map(DecisionOut.of, _DECISIONS.all(player_id))),
    )
    follows = Relation.objects.filter(player=player_id, is_block=False)
    followed = follows.values_list("other", "other__username", "other__role")
    return Activity(stored, {key: (name or "", role) for key, name, role in sorted(followed)})


def _invited_opponents(player_id: str, race_ids: list[str]) -> dict[str, PlayerOut]:
    if not race_ids:
        return {}
    seats = Seat.objects.filter(race__in=race_ids, race__by_invitation=True)
    others = seats.exclude(player=player_id).select_related("player")
    return {seat.race_id: PlayerOut.of(seat.player) for seat in others}


def _unfinished(play: Play, invited_with: PlayerOut | None) -> UnfinishedPlay:
    return UnfinishedPlay(
        id=play.id,
        kind=play.kind,
        game=play.deal.game,
        length=play.deal.length,
        page=play.own_page,
        race=play.room if play.kind == RACE else None,
        invited_with=invited_with,
    )
