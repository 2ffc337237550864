from functools import partial
from typing import cast

from django.db.models import Q
from django_tasks import task

from games.core.bots.models import ScriptedPlay
from games.core.plays.models import Play
from games.players.models import SCRIPTED_ROLES
from games.runtime.jobs import queues
from games.runtime.live import workers
from games.runtime.live.fair_queue import Bounds
from games.solver.ladder import Level, bot_game, bot_sprint

UNWRITTEN_SCRIPTS = Bounds(total=1000, a_network=420, a_player=21)


@task(queue_name=queues.BOTS)
def write_script(play_id: str, asked_by: object = None) -> None:
    """Have the fair player play a bot's deal, and store its moves with their times."""
    unwritten = ScriptedPlay.objects.filter(pk=play_id, script__isnull=True, play__end_reason="")
    if not (bot := unwritten.select_related("play__deal").first()):
        return
    people = Play.objects.filter(room=bot.play.room).exclude(player__role__in=SCRIPTED_ROLES)

    def is_wanted() -> bool:
        """It is not if the bot has lost its seat, or if everyone has left without a move."""
        is_alone = bot.play.room == play_id
        stayed = people.filter(Q(end_reason="") | Q(seq__gt=0))
        return unwritten.exists() and (is_alone or stayed.exists())

    play, level = bot.play, cast(Level, bot.strength)
    question = partial(bot_game, play.deal.rules, play.deal.seed, level, play_id)
    if play.deal.opening:
        start, safe_undo = play.deal.first_game(), play.undo_allowed and play.safe_undo
        question = partial(bot_sprint, start, level, play_id, play.moves_left, safe_undo=safe_undo)
    try:
        script = workers.bots.ask(question, is_wanted) if is_wanted() else []
    except workers.Unwanted:
        script = []
    unwritten.update(script=script)
