import logging
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone
from django_tasks import task

from games.core.deals.models import Deal
from games.core.leaderboards.models import Entry
from games.core.leaderboards.posting import lock_leaderboards, post_many
from games.core.plays.contests import CONTESTS
from games.core.plays.models import Play
from games.runtime.jobs import queues
from games.runtime.unprotected import unprotected

BOARDS_A_RUN = 100
PLAYS_A_RUN = 25
MOVES_A_RUN = 5000

logger = logging.getLogger(__name__)


@task(queue_name=queues.MAIL)
def send_mail(to: list[str], subject: str, body: str, written_at: float) -> None:
    """If the mail server fails, this is tried again for as long as the mail's link would work."""
    if timezone.now().timestamp() - written_at > settings.PASSWORD_RESET_TIMEOUT:
        logger.error("A mail could not be sent in three days, and is dropped.")
        return
    try:
        EmailMessage(subject, body, to=to).send()
    except SMTPRecipientsRefused as refusal:
        if any(code < 500 for code, _ in refusal.recipients.values()):
            raise
        logger.warning("The mail server refused an address for good, so its mail is dropped.")


@task(queue_name=queues.RESULTS)
def erase_player(player_id: str) -> None:
    """Delete some of a deleted account's plays and places, and enqueue this again for the rest."""
    deleted_plays = _delete_some_plays(player_id)
    if _leave_some_leaderboards(player_id) or deleted_plays:
        erase_player.enqueue(player_id)


def _delete_some_plays(player_id: str) -> bool:
    kept = [kind for kind, contest in CONTESTS.items() if contest.keeps_plays]
    plays = Play.objects.filter(player=player_id).exclude(kind__in=kept).order_by("-created_at")
    deals, moves = {}, 0
    for play_id, deal_id, seq in plays.values_list("pk", "deal", "seq")[:PLAYS_A_RUN]:
        if moves < MOVES_A_RUN:
            deals[play_id], moves = deal_id, moves + seq
    if deals:
        with transaction.atomic():
            Play.objects.filter(pk__in=deals).delete()
            unprotected(Deal.objects.filter(pk__in=deals.values())).delete()
    return bool(deals)


def _leave_some_leaderboards(player_id: str) -> bool:
    entries = Entry.objects.filter(player=player_id).order_by("-pk")
    if boards := list(entries.values_list("leaderboard", flat=True)[:BOARDS_A_RUN]):
        with transaction.atomic():
            lock_leaderboards(boards)
            post_many({(board, player_id): None for board in boards})
    return bool(boards)
