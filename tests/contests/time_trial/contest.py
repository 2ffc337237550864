from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from games.contests.shared.contest import Due, TimedContest
from games.contests.shared.plays import end_plays, lock_plays
from games.core.leaderboards.posting import post
from games.core.leaderboards.results import result_of
from games.core.plays.models import EndReason, Play
from games.runtime.refusals import Refusal

LEADERBOARD = "time-trial"
TIME_LIMIT = timedelta(minutes=5)


class TimeTrial(TimedContest):
    kind = "time-trial"
    title = gettext_lazy("Time trial")

    def owner_connected(self, play):
        now = timezone.now()
        unbegun = Play.objects.filter(pk=play.pk, started_at=None)
        unbegun.update(started_at=now, deadline=now + TIME_LIMIT)

    def due(self, now, most):
        running = Play.objects.filter(kind=self.kind, ended_at=None, deadline__isnull=False)
        for at, key in running.order_by("deadline").values_list("deadline", "pk")[:most]:
            yield Due(at, key, needs_moves=True)

    @transaction.atomic
    def settle(self, key, now):
        for play in lock_plays(Play.objects.filter(pk=key)):
            end_plays([play], EndReason.TIME_UP, play.deadline)
            self.play_ended(play.room)

    @transaction.atomic
    def play_ended(self, room):
        play = Play.objects.get(room=room)
        play.deal.publish()
        self.standing_changed(play.player)

    def admit_watcher(self, room, watcher):
        if Play.objects.filter(room=room, end_reason="").exists():
            raise Refusal(403, "private", gettext("A time trial cannot be watched live."))

    def public_plays(self, player):
        return ~Q(end_reason="")

    def standing_changed(self, player):
        ended = player.plays.filter(kind=self.kind, voided=False).exclude(end_reason="")
        best = min(ended, key=lambda play: play.best.order, default=None)
        post(LEADERBOARD, player.id, result_of(best) if best and player.is_ranked else None)

    def result_changed(self, play):
        self.standing_changed(play.player)
