"""Making plays, ending them from outside, and handing out their records."""

from datetime import datetime

from django.db import transaction

from games import engine
from games.ids import new_id
from games.players.models import Player
from games.plays.contests import Practice
from games.plays.models import Deal, EndReason, Play
from games.plays.practice_seeds import grades
from games.plays.snapshots import read_log
from games.refusals import Refusal


def create_play(
    player: Player,
    deal: Deal,
    kind: str,
    room: str,
    *,
    undo_allowed: bool = True,
    assisted: bool = False,
) -> Play:
    down = engine.Position.deal(deal.rules, deal.seed).down
    return Play.objects.create(
        player=player,
        deal=deal,
        kind=kind,
        room=room,
        undo_allowed=undo_allowed,
        assisted=assisted,
        down=down,
        best_down=down,
    )


@transaction.atomic
def practise(player: Player, rules: engine.Rules, seed: str, *, resume: bool = False) -> Play:
    """A practice play of a public seed: a new one, or with `resume` an unfinished one."""
    earlier = player.plays.filter(kind=Practice.kind, deal__game=rules.key, deal__seed=seed)
    if resume:
        # Two tabs that open at once must find the same play.
        Player.objects.select_for_update().get(pk=player.pk)
        if play := earlier.filter(end_reason="").order_by("created_at").last():
            return play
    deal = Deal.objects.create(game=rules.key, seed=seed, grade=grades(rules).get(seed, ""))
    # Starting again does not unlearn a winning line.
    assisted = earlier.filter(assisted=True).exists()
    return create_play(player, deal, Practice.kind, room=new_id(), assisted=assisted)


def end_play(play: Play, reason: EndReason, at: datetime) -> None:
    """End a play that the caller has locked. Its owner's next move will find it so."""
    play.end_reason, play.ended_at = reason, at
    play.save(update_fields=["end_reason", "ended_at"])


def record_of(play: Play) -> engine.Record:
    seed = play.deal.public_seed
    if seed is None:
        message = "The record stays secret until nobody can play this deal for a result."
        raise Refusal(403, "seed_secret", message)
    log = read_log(play)
    moves, times = tuple(move for move, _ in log), tuple(time_ms for _, time_ms in log)
    return engine.Record(play.deal.rules, seed, moves, times)
