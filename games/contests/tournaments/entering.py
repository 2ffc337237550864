"""Entering a tournament, finding one's play in it, and leaving it."""

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext

from games.chunks import only_row
from games.contests.clubs.membership import left_club
from games.contests.clubs.models import INSIDERS, Club, ClubRole
from games.contests.shared.plays import end_plays, exclude, lock_plays, withdraw_play
from games.contests.tournaments.changes import TournamentChange, changing
from games.contests.tournaments.dealing import make_plays
from games.contests.tournaments.models import (
    MOST_ENTRANTS,
    Entrant,
    EntrantState,
    Round,
    RoundPlay,
    RoundState,
    Tournament,
    next_round,
)
from games.contests.tournaments.scoring import post_standings
from games.core.bots.making import make_bot
from games.core.plays.models import EndReason, Play
from games.core.relations.reading import require_no_block
from games.players.models import Player, Role
from games.runtime.refusals import Refusal
from games.solver.ladder import Level

MOST_BOTS = 16


def entrant_of(tournament: Tournament, player: Player | None) -> Entrant | None:
    return only_row(tournament.entrants.filter(player=player)) if player else None


def require_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refusal(409, "tournament_over", gettext("This tournament is over."))


def join(tournament_id: str, player: Player) -> None:
    with changing(tournament_id) as change:
        tournament = change.tournament
        require_not_over(tournament)
        entrant = entrant_of(tournament, player)
        if entrant and entrant.state == EntrantState.ENTERED:
            return
        if entrant and entrant.state == EntrantState.REMOVED:
            message = gettext("An organiser has taken you out of this tournament.")
            raise Refusal(403, "not_accepting", message)
        _require_welcome(tournament, player)
        admit(change, player, entrant)


def admit(change: TournamentChange, player: Player, entrant: Entrant | None = None) -> None:
    """Enter a player, or bring back an `entrant` who had withdrawn."""
    tournament = change.tournament
    if not tournament.takes_entries:
        message = gettext("This is a knockout, so nobody can enter after round 1.")
        raise Refusal(409, "entries_closed", message)
    counted = tournament.entrants.exclude(state=EntrantState.REMOVED)
    if entrant is None and counted.count() >= MOST_ENTRANTS:
        message = gettext("This tournament is full: it takes %(most)s players.")
        raise Refusal(409, "tournament_full", message % {"most": MOST_ENTRANTS})
    entrant = entrant or Entrant(tournament=tournament, player=player)
    entrant.state, entrant.out_in = EntrantState.ENTERED, None
    entrant.save()
    if (round := change.round) and round.deal and not _play_id(round, entrant):
        make_plays(tournament, round, [entrant])
    post_standings(change, player.id)


def admit_bot(change: TournamentChange, strength: Level) -> None:
    entries = change.tournament.entrants.filter(player__role=Role.BOT)
    bots = [entry.player for entry in entries.select_related("player")]
    if len(bots) >= MOST_BOTS:
        message = gettext("A tournament takes at most %(most)s bots.") % {"most": MOST_BOTS}
        raise Refusal(409, "tournament_full", message)
    admit(change, make_bot(strength, beside=bots))


def withdraw(tournament_id: str, player: Player) -> None:
    with changing(tournament_id) as change:
        require_not_over(change.tournament)
        entrant = entrant_of(change.tournament, player)
        if entrant and entrant.state == EntrantState.ENTERED:
            take_out(change, entrant, EntrantState.WITHDRAWN)


@receiver(left_club)
def _withdraw_from_clubs_own(club: Club, player: Player, **_: object) -> None:
    withdraw_where_unwelcome(player, club.tournaments.filter(due_at__isnull=False))


def withdraw_where_unwelcome(player: Player, tournaments: QuerySet[Tournament]) -> None:
    entered = tournaments.filter(entrants__player=player).order_by("pk")
    for tournament_id in entered.values_list("pk", flat=True):
        with changing(tournament_id) as change:
            entrant = change.entered.filter(player=player).first()
            tournament = change.tournament
            if entrant and not tournament.is_over and not is_welcome(tournament, player):
                take_out(change, entrant, EntrantState.WITHDRAWN)


def take_out(change: TournamentChange, entrant: Entrant, state: EntrantState) -> None:
    """A withdrawn entrant keeps their points. One who never saw a card leaves no trace."""
    stop_play(change, entrant, counts=state == EntrantState.WITHDRAWN)
    has_played = entrant.plays.filter(play__started_at__isnull=False).exists()
    if state == EntrantState.WITHDRAWN and not has_played:
        Play.objects.filter(in_round__entrant=entrant).delete()
        entrant.delete()
    else:
        entrant.state, entrant.out_in = state, change.round.number if change.round else None
        entrant.save()
    post_standings(change, entrant.player_id)


def stop_play(change: TournamentChange, entrant: Entrant, *, counts: bool) -> None:
    """End their play in the present round, or take it back if it has not begun."""
    for play in lock_plays(
        Play.objects.filter(in_round__round=change.round, in_round__entrant=entrant)
    ):
        if not play.started_at:
            withdraw_play(play)
        elif counts:
            end_plays([play], EndReason.RESIGNED, timezone.now())
        else:
            exclude(play, timezone.now())


def find_own_play(tournament: Tournament, player: Player) -> tuple[str, Round]:
    """Their play in the present round. This only reads, unless that play is still to be made."""
    round, entrant = _require_playing(tournament, tournament.schedule(), player)
    if play_id := _play_id(round, entrant):
        return play_id, round
    with changing(tournament.id) as change:
        round, entrant = _require_playing(change.tournament, change.rounds, player)
        play_id = _play_id(round, entrant)
        return play_id or make_plays(change.tournament, round, [entrant])[0].id, round


def _require_playing(
    tournament: Tournament, rounds: list[Round], player: Player
) -> tuple[Round, Entrant]:
    entrant, round = entrant_of(tournament, player), next_round(rounds)
    if entrant is None or entrant.state != EntrantState.ENTERED:
        raise Refusal(403, "not_entered", gettext("You are not playing in this tournament."))
    if round is None or round.state == RoundState.WAITING:
        raise Refusal(409, "not_running", gettext("No round is being played just now."))
    return round, entrant


def _play_id(round: Round, entrant: Entrant) -> str | None:
    found = RoundPlay.objects.filter(round=round, entrant=entrant).values_list("play", flat=True)
    return next(iter(found), None)


def is_welcome(tournament: Tournament, player: Player) -> bool:
    try:
        _require_welcome(tournament, player)
    except Refusal:
        return False
    return True


def _require_welcome(tournament: Tournament, player: Player) -> None:
    role = tournament.club.role_of(player) if tournament.club else None
    if role == ClubRole.BARRED:
        raise Refusal(403, "not_accepting", gettext("You cannot enter this club's tournaments."))
    if tournament.members_only and role not in INSIDERS:
        raise Refusal(403, "members_only", gettext("This tournament is for the club's members."))
    if player.username:
        require_no_block(player, tournament.organisers())
