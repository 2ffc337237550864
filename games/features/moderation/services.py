"""Making a report, deciding it, and undoing a decision."""

import re
import secrets

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from games.contests.clubs.models import Club
from games.contests.tournaments.changes import changing
from games.contests.tournaments.models import Series, Tournament
from games.core.plays.models import Play
from games.core.plays.services import set_voided
from games.features.accounts.lifecycle import set_banned
from games.features.accounts.renaming import replace_name, restore_name
from games.features.moderation.models import Decision, Outcome, Reason, Report
from games.players.activity_news import activity_changed
from games.players.models import SCRIPTED_ROLES, Player, Role
from games.players.services import lock
from games.runtime.refusals import Refusal


@transaction.atomic
def report(
    reporter: Player, subject: Player | Play | Tournament | Club, reason: Reason, note: str
) -> Report:
    """Saying just the same again adds no other report."""
    player = _answerable_for(subject)
    kinds = {"play": Play, "tournament": Tournament, "club": Club}
    about = {name: subject if isinstance(subject, kind) else None for name, kind in kinds.items()}
    # A daily that was taken for a repeat is put before a moderator by its own player.
    if player == reporter and not (isinstance(subject, Play) and subject.repeats):
        raise Refusal(422, "yourself", gettext("You cannot report yourself."))
    if player is None or player.role in (*SCRIPTED_ROLES, Role.DELETED):
        raise Refusal(422, "not_a_person", gettext("There is nobody behind that to report."))
    lock(reporter)
    said = {"player": player, **about, "reason": reason, "note": note.strip(), "decision": None}
    return reporter.reports_made.filter(**said).first() or reporter.reports_made.create(**said)


@transaction.atomic
def decide(report: Report, moderator: Player, outcome: Outcome, explanation: str) -> Decision:
    """It settles every waiting report that says the same."""
    player = lock(report.player)
    about = {"play": report.play, "tournament": report.tournament, "club": report.club}
    decision = Decision(player=player, **about, outcome=outcome, moderator=moderator)
    decision.explanation, decision.is_unseen = explanation, outcome != Outcome.DISMISS
    if outcome == Outcome.RENAME:
        decision.former_name = player.name
        replace_name(player, f"player-{secrets.randbelow(9 * 10**8) + 10**8}")
    elif outcome == Outcome.VOID and report.play:
        set_voided(report.play, True)
    elif outcome == Outcome.UNNAME and (page := report.page):
        decision.former_name, decision.former_description = page.name, page.description
        _reword(page, "", "")
    elif outcome == Outcome.BAN:
        set_banned(player, True)
    decision.save()
    alike = player.reports.filter(**about, reason=report.reason, decision=None)
    alike.update(decision=decision)
    activity_changed(player.id)
    return decision


@transaction.atomic
def undo(decision: Decision, moderator: Player) -> bool:
    """Return whether it had still to be undone. Its reports go back into the queue."""
    player = lock(decision.player)
    standing = player.decisions.filter(undone_at=None)
    undoing = {"undone_at": timezone.now(), "undone_by": moderator, "is_unseen": False}
    if not standing.filter(pk=decision.pk).update(**undoing):
        return False
    alike = standing.filter(outcome=decision.outcome)
    if decision.outcome == Outcome.RENAME:
        if _has_the_given_name(player, decision):
            restore_name(player, decision.former_name)
    elif decision.outcome == Outcome.VOID and decision.play:
        set_voided(decision.play, alike.filter(play=decision.play).exists())
    elif decision.outcome == Outcome.UNNAME and (page := decision.page):
        page.refresh_from_db()
        if not page.name:  # A name that it has been given since is kept.
            _reword(page, decision.former_name, decision.former_description)
    elif decision.outcome == Outcome.BAN:
        set_banned(player, alike.exists())
    decision.reports.update(decision=None)
    activity_changed(player.id)
    return True


@transaction.atomic
def ban(player: Player, moderator: Player, explanation: str) -> None:
    """Ban without a report. It goes into the same log, so that the two never disagree."""
    if (player := lock(player)).is_active:
        player.decisions.create(outcome=Outcome.BAN, moderator=moderator, explanation=explanation)
        set_banned(player, True)


@transaction.atomic
def lift_ban(player: Player, moderator: Player) -> None:
    """Unlike an undo, this leaves the reports that led to the ban decided."""
    bans = (player := lock(player)).decisions.filter(outcome=Outcome.BAN, undone_at=None)
    bans.update(undone_at=timezone.now(), undone_by=moderator, is_unseen=False)
    set_banned(player, False)


def _has_the_given_name(player: Player, decision: Decision) -> bool:
    """A name that they have chosen since is kept, and a guest's name cannot become a username."""
    is_same_kind = player.is_guest or player.former_names.filter(name=decision.former_name).exists()
    return is_same_kind and bool(re.fullmatch(r"player-\d{9}", player.name))


def _answerable_for(subject: Player | Play | Tournament | Club) -> Player | None:
    if isinstance(subject, Tournament):
        return subject.organiser or next(iter(subject.organisers()), None)
    if isinstance(subject, Club):
        return subject.author or next(iter(subject.organisers()), None)
    return subject.player if isinstance(subject, Play) else subject


def _reword(page: Tournament | Club, name: str, description: str) -> None:
    if isinstance(page, Club):
        Club.objects.filter(pk=page.pk).update(name=name, description=description)
        return
    series = Series.objects.filter(tournaments=page)
    coming = Tournament.objects.filter(series__in=series, due_at__isnull=False)
    for tournament_id in sorted({page.id, *coming.values_list("pk", flat=True)}):
        with changing(tournament_id) as change:
            change.tournament.name, change.tournament.description = name, description
            change.made = True
    series.update(name=name, description=description)
