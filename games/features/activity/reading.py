"""Reading what is waiting for a player."""

from typing import NamedTuple

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from games.contests.races.models import Seat
from games.contests.tournaments.models import Tournament
from games.contests.tournaments.reports import summary
from games.core.plays.models import Play
from games.core.relations.models import Relation
from games.features.activity.schemas import (
    ActivityOut,
    NoticeOut,
    OnlinePlayer,
    RaceAtAnyTime,
    UnfinishedPlay,
)
from games.features.invitations.models import Invitation, InvitationState, open_invitations
from games.features.invitations.schemas import InvitationOut
from games.features.moderation.models import Decision
from games.features.moderation.schemas import DecisionOut
from games.players.models import Notice, Player
from games.players.online import status_of
from games.players.schemas import PlayerOut

MOST_LISTED = 100


class Activity(NamedTuple):
    """What is stored. Who is online is added from memory each time that it is reported."""

    stored: ActivityOut
    followed: dict[str, tuple[str, str]]
    """The username and role of each followed account, by its id."""
    shows_online: bool

    def report(self) -> ActivityOut:
        online = [
            OnlinePlayer(
                player=PlayerOut.of(Player(id=key, username=name, role=role)), status=status
            )
            for key, (name, role) in self.followed.items()
            if (status := status_of(key)) != "offline"
        ]
        return self.stored.model_copy(update={"online": online})


def read_activity(player_id: str) -> Activity:
    invitations = open_invitations(player_id).select_related("sender", "receiver", "race")
    unfinished = Play.objects.filter(player=player_id, ended_at=None).select_related("deal")
    plays = list(unfinished.order_by("-created_at")[:MOST_LISTED])
    opponents = _invited_opponents(
        player_id, [play.room for play in plays if play.shared_room and not play.is_sealed]
    )
    own = Seat.objects.filter(player=player_id)
    unstarted = [play.id for play in plays if play.is_sealed and not play.started_at]
    decisions = Decision.objects.filter(player=player_id, is_unseen=True).order_by("pk")
    stored = ActivityOut(
        invitations=[
            InvitationOut.of(each)
            for each in invitations.order_by("-created_at")[:MOST_LISTED]
            if each.sender.is_active and each.present_state == InvitationState.OPEN
        ],
        plays=[_unfinished(play, opponents.get(play.room)) for play in plays],
        turns=_races_of(
            own.filter(play__in=unstarted, own_start=None, race__closes_at__gt=timezone.now())
        ),
        results=_races_of(own.filter(has_unseen_result=True)),
        online=[],
        notices=_notices(player_id),
        decisions=list(map(DecisionOut.of, decisions[:MOST_LISTED])),
    )
    follows = Relation.objects.filter(player=player_id, is_block=False)
    followed = follows.values_list("other", "other__username", "other__role")
    shown = Player.objects.filter(pk=player_id, shows_online=True, username__isnull=False)
    names = {key: (name or "", role) for key, name, role in sorted(followed)}
    return Activity(stored, names, shown.exists())


def _races_of(own: QuerySet[Seat]) -> list[RaceAtAnyTime]:
    everyone = Prefetch("race__seats", Seat.objects.select_related("player").order_by("number"))
    seats = (
        own.select_related("race__deal").prefetch_related(everyone).order_by("-race__created_at")
    )
    return [
        RaceAtAnyTime.read(
            seat.race,
            rivals=[PlayerOut.of(each.player) for each in seat.race.seats.all() if each != seat],
        )
        for seat in seats[:MOST_LISTED]
    ]


def _notices(player_id: str) -> list[NoticeOut]:
    """One whose subject has been deleted is left out."""
    notices = Notice.objects.filter(player=player_id).order_by("-created_at")[:MOST_LISTED]
    subjects = [notice.subject for notice in notices]
    invitations = Invitation.objects.select_related("sender", "receiver").in_bulk(subjects)
    tournaments = Tournament.objects.in_bulk(subjects)
    return [
        NoticeOut(
            id=notice.id,
            kind=Notice.Kind(notice.kind),
            invitation=InvitationOut.of(invitations[key]) if key in invitations else None,
            tournament=summary(tournaments[key]) if key in tournaments else None,
        )
        for notice in notices
        if (key := notice.subject) in invitations
        or key in tournaments
        or notice.kind == Notice.Kind.DAILY_REPEATED
    ]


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
        race=play.shared_room,
        invited_with=invited_with,
    )
