"""What an organiser can do with a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone
from django.utils.translation import gettext

from games.contests.tournaments import closing
from games.contests.tournaments.changes import TournamentChange, changing
from games.contests.tournaments.creating import (
    create_tournament,
    require_good_start,
    require_room_for_another,
)
from games.contests.tournaments.dealing import draw_deal, tell_of_round
from games.contests.tournaments.entering import admit_bot, require_not_over, take_out
from games.contests.tournaments.models import (
    COUNTDOWN,
    EntrantState,
    RoundState,
    Tournament,
    TournamentState,
)
from games.contests.tournaments.schemas import CorrectionIn
from games.contests.tournaments.settling import count_down
from games.core.deals.waiting import waits_for_a_deal
from games.players.models import Player
from games.players.names import clean_description, clean_title
from games.runtime.refusals import Refusal
from games.solver.ladder import Level


@contextmanager
def _organising(tournament_id: str, player: Player) -> Iterator[TournamentChange]:
    with changing(tournament_id) as change:
        if player not in change.tournament.organisers():
            raise Refusal(403, "not_organiser", gettext("Only an organiser can do that."))
        yield change


@waits_for_a_deal
def start(tournament_id: str, organiser: Player) -> None:
    """Start the first round now or, in a pause, the next."""
    with _organising(tournament_id, organiser) as change:
        require_not_over(change.tournament)
        round = change.round
        assert round
        if round.state == RoundState.RUNNING:
            raise Refusal(409, "round_running", gettext("A round is being played."))
        if round.state == RoundState.WAITING:
            if not round.deal:
                draw_deal(change, round)
            change.tournament.held_at, was_unplanned = None, round.starts_at is None
            count_down(change, round, timezone.now() + COUNTDOWN)
            if was_unplanned:  # A crowd's plays were made before there was a start to tell of.
                dealt = change.entered.filter(plays__round=round).values_list("player", flat=True)
                tell_of_round(change.tournament, round, list(dealt))


def correct(tournament_id: str, organiser: Player, wanted: CorrectionIn) -> None:
    """The terms cannot be changed, as people have entered on them."""
    with _organising(tournament_id, organiser) as change:
        tournament = change.tournament
        words = clean_title(wanted.name), clean_description(wanted.description)
        if words != (tournament.name, tournament.description):
            # A report about the words goes to whoever wrote them.
            (tournament.name, tournament.description), tournament.organiser = words, organiser
        if wanted.starts_at:
            if tournament.state != TournamentState.WAITING:
                message = gettext("This tournament has started, so its start cannot be moved.")
                raise Refusal(409, "already_started", message)
            require_good_start(wanted.starts_at)
            change.move_start(wanted.starts_at)
        change.made = True


def set_held(tournament_id: str, organiser: Player, held: bool) -> None:
    """A round that has begun is played out, and the next waits."""
    with _organising(tournament_id, organiser) as change:
        tournament, round, now = change.tournament, change.round, timezone.now()
        require_not_over(tournament)
        if held == bool(tournament.held_at):
            return
        tournament.held_at, change.made = now if held else None, True
        if not held and round and round.state == RoundState.WAITING and round.starts_at:
            round.starts_at = max(round.starts_at, now + COUNTDOWN)
            round.save()


def remove(tournament_id: str, organiser: Player, player_id: str) -> None:
    """They leave the standings and the present round, for good. Earlier rounds stay as they are."""
    with _organising(tournament_id, organiser) as change:
        require_not_over(change.tournament)
        for entrant in change.tournament.entrants.filter(player=player_id):
            take_out(change, entrant, EntrantState.REMOVED)


def add_bot(tournament_id: str, organiser: Player, strength: Level) -> None:
    with _organising(tournament_id, organiser) as change:
        require_not_over(change.tournament)
        admit_bot(change, strength)


def finish_early(tournament_id: str, organiser: Player) -> None:
    """A round that has begun is played out. It is safe to repeat."""
    with _organising(tournament_id, organiser) as change:
        if change.tournament.state == TournamentState.WAITING:
            message = gettext("No round has been played yet. You can cancel it instead.")
            raise Refusal(409, "not_started", message)
        if change.tournament.state != TournamentState.FINISHED:
            require_not_over(change.tournament)
            closing.finish_early(change, timezone.now())


def cancel(tournament_id: str, organiser: Player) -> None:
    with _organising(tournament_id, organiser) as change:
        if change.tournament.state != TournamentState.CANCELLED:
            require_not_over(change.tournament)
            closing.cancel(change, timezone.now())


def run_again(tournament_id: str, organiser: Player) -> Tournament:
    """The same plan on new deals, waiting for its start. Repeating this gives the same one."""
    with _organising(tournament_id, organiser) as change:
        tournament = change.tournament
        if not tournament.is_over:
            raise Refusal(409, "not_finished", gettext("This tournament is not over yet."))
        if tournament.again is None or tournament.again.state == TournamentState.CANCELLED:
            require_room_for_another(organiser)
            club = tournament.club
            plan = {**tournament.plan, "members_only": bool(club) and tournament.members_only}
            again = create_tournament(plan, None, organiser=organiser, club=club)
            tournament.again, change.made = again, True
        return tournament.again
