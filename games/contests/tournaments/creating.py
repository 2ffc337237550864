"""Making a tournament."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from games.contests.clubs.membership import require_organiser
from games.contests.clubs.models import find_club
from games.contests.tournaments.changes import changing
from games.contests.tournaments.models import Round, Tournament
from games.contests.tournaments.schemas import PlanIn, TournamentIn
from games.core.terms.values import refuse_seed_for_sprint
from games.players.models import Player
from games.players.names import clean_description, clean_title
from games.runtime.refusals import Refusal

FURTHEST_AHEAD = timedelta(days=366)
MOST_UNFINISHED = 20


@transaction.atomic
def create_tournament(
    plan: dict[str, Any], starts_at: datetime | None, seeds: Sequence[str] = (), **fields: Any
) -> Tournament:
    """Every tournament is made here. It holds no deal yet."""
    fields |= {"seed_chosen": bool(seeds), "final_decides": bool(plan.get("finalists"))}
    made = Tournament.objects.create(**plan, **fields, starts_at=starts_at)
    Round.objects.bulk_create(
        Round(
            tournament=made,
            number=number,
            chosen_seed=seeds[number - 1] if seeds else "",
            starts_at=starts_at if number == 1 else None,
        )
        for number in range(1, made.round_count + 1)
    )
    with changing(made.id) as change:
        change.made = True
    return change.tournament


def organise(organiser: Player, wanted: TournamentIn) -> Tournament:
    plan, seeds = plan_from(wanted, organiser), [str(seed) for seed in wanted.seeds or ()]
    refuse_seed_for_sprint(wanted.length, seeds)
    if wanted.seeds is not None and len(seeds) != wanted.rounds:
        raise Refusal(422, "bad_seeds", gettext("Give exactly one seed for each round."))
    if wanted.starts_at:
        require_good_start(wanted.starts_at)
    club = find_club(wanted.club) if wanted.club else None
    if club:
        require_organiser(club, organiser)
    elif wanted.members_only:
        raise Refusal(422, "no_club", gettext("Only a club's tournament can be for members."))
    require_room_for_another(organiser)
    return create_tournament(plan, wanted.starts_at, seeds, organiser=organiser, club=club)


def plan_from(wanted: PlanIn, organiser: Player) -> dict[str, Any]:
    if wanted.finalists and wanted.rounds < 2:
        message = gettext("Players can drop out only if there are at least two rounds.")
        raise Refusal(422, "bad_knockout", message)
    if wanted.listed and organiser.is_guest:
        raise Refusal(403, "accounts_only", gettext("You need an account to list a tournament."))
    return {
        **Tournament.columns_for(wanted),
        "name": clean_title(wanted.name),
        "description": clean_description(wanted.description),
        "game_key": wanted.game,
        "round_count": wanted.rounds,
        "pause": wanted.pause,
        "finalists": wanted.finalists,
        "listed": wanted.listed,
        "members_only": wanted.members_only,
    }


def require_good_start(starts_at: datetime) -> None:
    now = timezone.now()
    if starts_at.utcoffset() is None:
        message = gettext("The start needs its offset from UTC, as in 2031-05-06T19:00+02:00.")
    elif starts_at <= now:
        message = gettext("That start is in the past.")
    elif starts_at > now + FURTHEST_AHEAD:
        message = gettext("The start must be within a year.")
    else:
        return
    raise Refusal(422, "bad_start", message)


def require_room_for_another(organiser: Player) -> None:
    unfinished = organiser.tournaments_organised.filter(due_at__isnull=False, series=None)
    if unfinished.count() >= MOST_UNFINISHED:
        message = gettext("You have %(most)s tournaments still to finish. Cancel one first.")
        raise Refusal(409, "list_full", message % {"most": MOST_UNFINISHED})
