"""Making plays, changing them from outside, and handing out their records."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import engine
from games.ids import new_id
from games.players.models import Player
from games.players.services import lock
from games.plays.contests import Practice
from games.plays.models import Deal, EndReason, Play
from games.plays.practice_seeds import grades
from games.plays.reading import find_play, read_log, take_snapshot
from games.plays.signals import voiding_changed
from games.plays.snapshots import MAX_MOVES
from games.plays.storage import Append, store
from games.refusals import Refusal

GRACE = timedelta(milliseconds=250)
"""A move that arrived in time is given this long to be stored before its play is ended."""


def create_play(
    player: Player,
    deal: Deal,
    kind: str,
    room: str | None = None,
    *,
    undo_allowed: bool = True,
    assisted: bool = False,
) -> Play:
    play_id, down = new_id(), engine.Position.deal(deal.rules, deal.seed).down
    return Play.objects.create(
        id=play_id,
        player=player,
        deal=deal,
        kind=kind,
        room=room or play_id,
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
        lock(player)  # Two tabs that open at once must find the same play.
        if play := earlier.filter(end_reason="").order_by("created_at").last():
            return play
    deal = Deal.objects.create(game=rules.key, seed=seed, grade=grades(rules).get(seed, ""))
    # Starting again does not unlearn a winning line.
    assisted = earlier.filter(assisted=True).exists()
    return create_play(player, deal, Practice.kind, assisted=assisted)


def practise_from(player: Player, record: engine.Record) -> Play:
    """A practice play that begins where `record` ends. Raises `BadRecord`."""
    game = record.replay()
    if game.status() == "won" or game.depth >= MAX_MOVES:
        raise Refusal(422, "nothing_left", "There is nothing left to play from there.")
    with transaction.atomic():
        play = practise(player, record.rules, record.seed)
        play.assisted, play.started_at = True, timezone.now()
        play.save(update_fields=["assisted", "started_at"])
        snapshot, line = take_snapshot(play), game.line()
        for move in line:
            snapshot = snapshot.after(move, play.started_at)
        store([Append([(move, 0) for move in line], snapshot)])
    return play


def own_practice(play_id: str, player: Player) -> Play:
    """A play that its player may still ask help with, or put on the public list."""
    play = find_play(play_id)
    if play.player_id != player.id:
        raise Refusal(403, "not_yours", "Only its player can do that with a play.")
    if play.kind != Practice.kind:
        raise Refusal(403, "practice_only", "That is for practice only.")
    if play.end_reason:
        raise Refusal(409, "not_running", "This game is over.")
    return play


def set_listed(play_id: str, player: Player, listed: bool) -> None:
    play = own_practice(play_id, player)
    if listed:
        require_listable(player)
    play.listed_at = timezone.now() if listed else None
    play.save(update_fields=["listed_at"])


def require_listable(player: Player) -> None:
    if not player.listed:
        message = "You chose never to be listed. You can change that on the Watch page."
        raise Refusal(409, "opted_out", message)


@transaction.atomic
def set_voided(play: Play, voided: bool) -> None:
    play.voided = voided
    play.save(update_fields=["voided"])
    voiding_changed.send(Play, play=play)


def end_play(play: Play, reason: EndReason, at: datetime) -> None:
    """End a play that the caller has locked. Its owner's next move will find it so."""
    play.end_reason, play.ended_at = reason, at
    play.save(update_fields=["end_reason", "ended_at"])


def public_seed(deal: Deal) -> str:
    if deal.public_seed is None:
        message = "That stays secret until nobody can play this deal for a result."
        raise Refusal(403, "seed_secret", message)
    return deal.public_seed


def record_of(play: Play) -> engine.Record:
    seed, log = public_seed(play.deal), read_log(play)
    moves, times = tuple(move for move, _ in log), tuple(time_ms for _, time_ms in log)
    return engine.Record(play.deal.rules, seed, moves, times)


def record_document(play: Play) -> dict[str, Any]:
    """The record as it is downloaded, with what else is worth keeping of the play."""
    document = {**record_of(play).to_json(), "assisted": play.assisted}
    return {**document, "commitment": play.deal.commitment} if play.deal.winning_line else document
