from django.db import transaction
from games.time_trial.contest import TimeTrial

from games.core.plays.jobs import settle_ending
from games.core.plays.models import EndReason, Play
from games.core.plays.services import end_play
from games.core.plays.watermarks import watermarks


@transaction.atomic
def end_overdue(now):
    running = Play.objects.filter(kind=TimeTrial.kind, end_reason="")
    overdue = running.filter(deadline__lt=watermarks.stored_before(now))
    for play in overdue.select_for_update():
        end_play(play, EndReason.TIME_UP, play.deadline)
        settle_ending.enqueue(play.kind, play.room)


CHORES = {"upkeep": [end_overdue]}
