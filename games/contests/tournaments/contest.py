from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.contests.clubs.models import Club, Season
from games.contests.clubs.services import closing_club
from games.contests.shared.contest import Due, TimedContest
from games.contests.shared.field import Placed, Row
from games.contests.tournaments import settling
from games.contests.tournaments.changes import changing
from games.contests.tournaments.closing import cancel
from games.contests.tournaments.entering import (
    entrant_of,
    is_welcome,
    stop_play,
    take_out,
    withdraw_where_unwelcome,
)
from games.contests.tournaments.jobs import post_league
from games.contests.tournaments.listing import has_no_heir
from games.contests.tournaments.models import (
    PLAY_KIND,
    Entrant,
    EntrantState,
    Round,
    RoundState,
    Tournament,
    TournamentState,
)
from games.contests.tournaments.reports import MOST_WINNERS, winners
from games.contests.tournaments.scoring import place_entrants, post_standings, score_round
from games.contests.tournaments.waiting_plays import socket_opened
from games.core.plays.contests import Outcome
from games.core.plays.models import Play
from games.players.models import Player
from games.runtime.jobs.claims import run_after_commit
from games.runtime.refusals import Refusal


class TournamentContest(TimedContest):
    """Each play's room is its own id, so what an entrant is sent does not grow with the field."""

    kind = PLAY_KIND
    title = pgettext_lazy("kind of play", "Tournament")
    shows_as_racing = keeps_plays = True
    acts_on_endings = False  # The clock looks at all of a round's plays at once.
    about_to_start = Q(in_round__round__state=RoundState.COUNTDOWN)

    def due(self, now: datetime, most: int) -> Iterable[Due]:
        return settling.find_due(now, most)

    def settle(self, key: str, now: datetime) -> None:
        settling.settle(key, now)

    @transaction.atomic
    def resume(self, now: datetime) -> None:
        running = Round.objects.filter(state=RoundState.RUNNING).values("tournament")
        locked = Tournament.objects.filter(pk__in=running).select_for_update(no_key=True)
        Tournament.objects.filter(pk__in=locked.order_by("pk").values("pk")).update(resumed_at=now)

    def place(self, rows: list[Row]) -> list[Placed]:
        return place_entrants(rows)

    def owner_connected(self, play: Play) -> None:
        socket_opened(play)

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        own = Play.objects.filter(player=watcher, end_reason="", veiled_among=0, deal__plays=room)
        if watcher and own.exists():
            message = gettext("You can watch once you have finished the round yourself.")
            raise Refusal(403, "still_racing", message)

    def is_listed(self, play: Play) -> bool:
        return Tournament.objects.filter(rounds__deal=play.deal_id, listed=True).exists()

    def public_plays(self, player: Player) -> Q:
        if player.listed:
            return Q(in_round__round__tournament__listed=True, in_round__points__isnull=False)
        return super().public_plays(player)

    def outcome(self, play: Play) -> Outcome:
        round = Round.objects.select_related("tournament").get(deal=play.deal_id)
        if round.tournament.is_over:
            return Outcome(winners(round.tournament))
        first = round.plays.filter(place=1).select_related("play__player")[:MOST_WINNERS]
        return Outcome([each.play.shown_player for each in first], round.number)

    def own_page(self, play: Play) -> str:
        rounds = Round.objects.filter(deal=play.deal_id)
        tournament_id, due_at = rounds.values_list("tournament", "tournament__due_at").get()
        return reverse("tournament-play" if due_at else "tournament", args=[tournament_id])

    def reminder(self, play: Play) -> str:
        if play.end_reason or play.deadline:
            return super().reminder(play)
        return gettext("Your tournament’s next round is near")  # noqa: RUF001

    def merge_player(self, guest: Player, account: Player) -> None:
        """Where both have entered, the account plays on, and the guest keeps their own points."""
        guest.tournaments_organised.update(organiser=account)
        for tournament_id in sorted(guest.tournament_entries.values_list("tournament", flat=True)):
            with changing(tournament_id) as change:
                tournament = change.tournament
                if (entrant := entrant_of(tournament, guest)) is None:
                    continue
                may_move = tournament.is_over or is_welcome(tournament, account)
                if may_move and entrant_of(tournament, account) is None:
                    Play.objects.filter(in_round__entrant=entrant).update(player=account)
                    tournament.entrants.filter(pk=entrant.pk).update(player=account)
                    post_standings(change, guest.id, account.id)
                elif not tournament.is_over and entrant.state == EntrantState.ENTERED:
                    take_out(change, entrant, EntrantState.WITHDRAWN)
        _post_open_leagues(account)

    def remove_player(self, player: Player) -> None:
        """They stay entered, so that they can play on if their ban is lifted."""
        for entrant in _unfinished_entries(player):
            with changing(entrant.tournament_id) as change:
                stop_play(change, entrant, counts=False)
        _give_up_organising(player)

    def keep_apart(self, player: Player, other: Player) -> None:
        for each in (player, other):
            withdraw_where_unwelcome(each, Tournament.objects.filter(state=TournamentState.WAITING))

    def restored(self, now: datetime) -> None:
        unfinished = Round.objects.filter(tournament__due_at__isnull=False, ended_at=None)
        unfinished.exclude(deal=None, chosen_seed="").update(may_be_known=True)

    def standing_changed(self, player: Player) -> None:
        for entrant in _unfinished_entries(player):
            with changing(entrant.tournament_id) as change:
                if not change.tournament.is_over:
                    post_standings(change, player.id)
        _post_open_leagues(player)

    def result_changed(self, play: Play) -> None:
        """A voided play leaves its round's field, so everyone's points are worked out again."""
        with changing(play.in_round.round.tournament_id) as change:
            for round in change.rounds:
                if round.deal_id == play.deal_id and round.state == RoundState.FINISHED:
                    score_round(round)
            post_standings(change)
            if season_id := change.tournament.season_id:
                post_league.enqueue(season_id)


@receiver(closing_club)
def _hand_over_tournaments(club: Club, organiser: Player, **_: object) -> None:
    """Whoever deletes a club takes over its tournaments. Those that need the club do not start."""
    unfinished = club.tournaments.filter(due_at__isnull=False)
    for tournament_id in sorted(unfinished.values_list("pk", flat=True)):
        with changing(tournament_id) as change:
            tournament, change.made = change.tournament, True
            tournament.organiser = organiser
            needs_the_club = tournament.members_only or tournament.series_id
            if needs_the_club and tournament.state == TournamentState.WAITING:
                cancel(change, timezone.now())


def _unfinished_entries(player: Player) -> QuerySet[Entrant]:
    return player.tournament_entries.filter(tournament__due_at__isnull=False).order_by("tournament")


def _post_open_leagues(player: Player) -> None:
    for season in Season.objects.filter(tournaments__entrants__player=player).distinct():
        if not season.is_closed:
            run_after_commit(post_league, season.pk)


def _give_up_organising(player: Player) -> None:
    """What has started plays on by itself, and a club's other organisers look after its own."""
    unfinished = player.tournaments_organised.filter(due_at__isnull=False)
    for tournament_id in sorted(unfinished.values_list("pk", flat=True)):
        with changing(tournament_id) as change:
            if not has_no_heir(change.tournament, player):
                continue
            if change.tournament.state == TournamentState.WAITING:
                cancel(change, timezone.now())
            change.tournament.held_at, change.made = None, True
