"""What being a daily attempt means for a play's sockets."""

from django.utils import timezone

from games.daily.models import LAST_CALL, PLAY_KIND, TIME_LIMIT, Attempt, Daily
from games.daily.settling import settle_attempts
from games.players.models import Player
from games.plays.contests import Contest
from games.plays.models import Play
from games.refusals import NotFound, Refusal


class DailyContest(Contest):
    """An attempt's room is its play's id."""

    kind = PLAY_KIND

    def owner_connected(self, play: Play) -> None:
        now = timezone.now()
        if play.started_at is None:
            if play.end_reason or now >= play.attempt.daily.ends_at + LAST_CALL:
                raise NotFound("attempt")
            unbegun = Play.objects.filter(pk=play.pk, started_at=None, end_reason="")
            unbegun.update(started_at=now, deadline=now + TIME_LIMIT)
        settle_attempts(Attempt.objects.filter(play=play), now)

    def admit_watcher(self, room: str, watcher: Player | None) -> None:
        daily = Daily.objects.select_related("deal").get(attempts__play=room)
        if daily.deal.is_secret and not _has_had_their_turn(watcher, daily):
            message = "Until the day is over, only an account that has played this deal may look."
            raise Refusal(403, "play_first", message)

    def play_ended(self, room: str) -> None:
        settle_attempts(Attempt.objects.filter(play=room), timezone.now())


def _has_had_their_turn(watcher: Player | None, daily: Daily) -> bool:
    if watcher is None or watcher.is_guest:
        return False
    own = daily.attempts.filter(player=watcher, counts=True)
    return own.exclude(play__end_reason="").exists()
