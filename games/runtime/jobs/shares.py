"""Enqueuing costly jobs within bounds, so that nobody's many hold up somebody else's one."""

from django.utils.crypto import salted_hmac
from django_tasks.base import Task

from games.runtime.jobs.claims import in_queue
from games.runtime.live.callers import current_caller
from games.runtime.live.fair_queue import Bounds, Busy


def enqueue_fairly(
    task: Task[..., None], *arguments: object, bounds: Bounds, code: str = "busy"
) -> None:
    """Enqueue a job for the present caller, or raise `Busy`. The task must take `asked_by`.

    The more jobs the caller's network and player have waiting, the lower this one's priority is.
    """
    caller = current_caller()
    # The queue is backed up with the rest of the site, so it holds no address in the clear.
    network = salted_hmac("jobs.shares", caller.network).hexdigest()[:12]
    askers = in_queue(task.queue_name).order_by().values_list("args_kwargs", flat=True)
    waiting = [stored["kwargs"].get("asked_by", ["", ""]) for stored in askers]
    of_network = sum(each == network for each, _ in waiting)
    of_player = sum(each == caller.player for _, each in waiting) if caller.player else 0
    if not bounds.admit(len(waiting), of_network, of_player):
        raise Busy(code, wait_seconds=30)
    priority = -10 * min(of_player, 9) - min(of_network, 9)
    task.using(priority=priority).enqueue(*arguments, asked_by=[network, caller.player])
