from typing import cast

from django.db import connection
from django_tasks import task

from games.bots.models import ScriptedPlay
from games.jobs import queues
from games.live import workers
from games.solver import Strength
from games.solver.pace import timed_game


@task(queue_name=queues.BOTS)
def write_script(play_id: str) -> None:
    """Have the fair player play a bot's deal, and store its moves with their times."""
    unwritten = ScriptedPlay.objects.filter(pk=play_id, script__isnull=True, play__end_reason="")
    if bot := unwritten.select_related("play__deal").first():
        deal, strength = bot.play.deal, cast(Strength, bot.strength)
        connection.close()  # Give the connection back to the pool while the worker thinks.
        script = workers.bots.submit(timed_game, deal.rules, deal.seed, strength, play_id).result()
        unwritten.update(script=script)
