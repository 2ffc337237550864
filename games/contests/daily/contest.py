from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.contests.daily.models import LAST_CALL, PLAY_KIND, TIME_LIMIT, Attempt, Daily
from games.contests.daily.posting import post_attempts, post_ended, post_player
from games.contests.daily.settling import settle_attempt
from games.contests.shared.contest import Due, TimedContest
from games.contests.shared.plays import end_plays, lock_plays
from games.core.plays import progress
from games.core.plays.models import EndReason, Play
from games.players.models import Player
from games.runtime.refusals import NotFound, Refusal


class DailyContest(TimedContest):
    """An attempt's room is its play's id."""

    kind = PLAY_KIND
    title = pgettext_lazy("kind of play", "Daily")
    follows_progress = True
    is_streamed = False  # Those who watch may not have played it yet.

    def due(self, now: datetime, most: int) -> Iterable[Due]:
        attempts = Attempt.objects.filter(is_open=True, due_at__isnull=False).order_by("due_at")
        soonest = attempts.values_list("due_at", "play")[:most]
        return (Due(at, key, needs_moves=True) for at, key in soonest if at)

    def settle(self, key: str, now: datetime) -> None:
        settle_attempt(key, now)

    def owner_connected(self, play: Play) -> None:
        if play.started_at is None:
            _begin(play)
        # This also makes up for progress that a process was killed before posting.
        progress.note(self.kind, play.id)

    def plays_moved(self, play_ids: list[str]) -> None:
        post_attempts(play_ids)

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        daily = Daily.objects.select_related("deal").get(attempts__play=room)
        if daily.deal.is_secret and not _has_had_their_turn(watcher, daily):
            message = gettext(
                "Until the day is over, only an account that has played this deal may look."
            )
            raise Refusal(403, "play_first", message)

    def play_ended(self, room: str) -> None:
        settle_attempt(room, timezone.now())

    def public_plays(self, player: Player) -> Q:
        """All of them, as the day's leaderboard names them anyway."""
        return Q()

    def own_page(self, play: Play) -> str:
        daily = play.deal.daily
        # Opening the board starts the clock, which only the button on the day's page should do.
        is_running = play.started_at and not play.end_reason
        return reverse("daily-play" if is_running else "daily-day", args=[daily.game, daily.day])

    def merge_player(self, guest: Player, account: Player) -> None:
        # If the account never saw its attempt's cards, the guest's attempt replaces it.
        unbegun = account.attempts.filter(
            play__started_at=None, daily__in=guest.attempts.values("daily")
        )
        Play.objects.filter(attempt__in=unbegun).delete()
        second = guest.attempts.filter(daily__in=account.attempts.values("daily"))
        # No page opens a second attempt, so its clock must not go on running.
        now = timezone.now()
        end_plays(lock_plays(Play.objects.filter(attempt__in=second)), EndReason.RESIGNED, now)
        second.update(counts=False, points=None, due_at=now)
        super().merge_player(guest, account)
        guest.attempts.update(player=account)
        post_player(account.id)

    def restored(self, now: datetime) -> None:
        """A seed stays secret through its day. After that, attempts keep their scores."""
        late = Attempt.objects.filter(is_open=True, daily__day__lt=now.date())
        end_plays(lock_plays(Play.objects.filter(attempt__in=late)), EndReason.TIME_UP, now)
        late.update(due_at=now)

    def standing_changed(self, player: Player) -> None:
        post_player(player.id)

    def result_changed(self, play: Play) -> None:
        if play.end_reason:
            post_ended(play.id)
        else:
            post_attempts([play.id])


def _begin(play: Play) -> None:
    now = timezone.now()
    if play.end_reason or now >= play.attempt.daily.ends_at + LAST_CALL:
        raise NotFound(gettext("There is no such attempt."))
    with transaction.atomic():
        unbegun = Play.objects.filter(pk=play.pk, started_at=None, end_reason="")
        if unbegun.update(started_at=now, deadline=now + TIME_LIMIT):
            Attempt.objects.filter(play=play).update(due_at=now + TIME_LIMIT)


def _has_had_their_turn(watcher: Player | None, daily: Daily) -> bool:
    if watcher is None or watcher.is_guest:
        return False
    own = daily.attempts.filter(player=watcher, counts=True)
    return own.exclude(play__end_reason="").exists()
