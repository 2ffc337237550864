"""Beginning a practice play, and putting it on the public list."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from games import engine
from games.contests.practice.contest import Practice
from games.core.deals.models import Deal
from games.core.deals.practice_seeds import grades
from games.core.deals.practice_sprints import public_sprint
from games.core.plays.models import Play
from games.core.plays.reading import find_play, take_snapshot
from games.core.plays.services import create_play, new_play
from games.core.plays.snapshots import MAX_MOVES, Snapshot
from games.core.plays.storage import Append, store
from games.core.plays.visibility import public_seed, require_listable, require_owner
from games.players.models import Player
from games.players.services import lock
from games.runtime.live.threads import heavy_turn
from games.runtime.refusals import NotFound, Refusal

MOVES_A_WRITE = 500


def find_sprint(rules: engine.Rules, key: str) -> Deal:
    """A practice sprint by its seed, or any other by the id of a play. It is not saved yet."""
    if deal := public_sprint(rules, key.lower()):
        return deal
    played = Deal.objects.filter(plays=key, game=rules.key).exclude(opening="").first()
    if played is None:
        raise NotFound(gettext("There is no such sprint."))
    public_seed(played)
    return played.public_copy()


def practice_of(player: Player, deal: Deal) -> QuerySet[Play]:
    same = {"deal__game": deal.game, "deal__seed": deal.seed, "deal__opening": deal.opening}
    return player.plays.filter(kind=Practice.kind, **same)


@transaction.atomic
def practise(player: Player, deal: Deal, *, resume: bool = False, play_id: str = "") -> Play:
    """Make a practice play of a public, unsaved deal, or with `resume` find an unfinished one."""
    earlier = practice_of(player, deal)
    if resume:
        lock(player)  # Two tabs that open at once must find the same play.
        if play := earlier.filter(end_reason="").order_by("created_at").last():
            return play
    if not deal.opening:
        deal.grade = grades(deal.rules).get(deal.seed, "")
    deal.save(force_insert=True)
    # A player who was shown how to win a deal still knows it when they start again.
    assisted = earlier.filter(assisted=True).exists()
    return create_play(player, deal, Practice.kind, assisted=assisted, play_id=play_id)


def practise_from(player: Player, record: engine.Record) -> Play:
    """Make a practice play that begins where `record` ends. Raises `BadRecord`."""
    with heavy_turn(len(record.moves)):
        game = record.replay()
        if game.status() == "won" or record.opening + game.depth >= MAX_MOVES:
            raise Refusal(422, "nothing_left", gettext("There is nothing left to play from there."))
        now, deal = timezone.now(), Deal.of(record)
        appends = judge(unsaved_start(player, deal, now), [(move, 0) for move in game.line()])
        with transaction.atomic():
            play = practise(player, deal)
            play.assisted, play.started_at, play.paused_at = True, now, now
            play.save(update_fields=["assisted", "started_at", "paused_at"])
        store_judged(play, appends)
    return play


def unsaved_start(player: Player, deal: Deal, now: datetime) -> Snapshot:
    """Moves are judged on a play that is never saved, before the write lock is taken."""
    play = new_play(player, deal, Practice.kind)
    play.started_at = now
    return take_snapshot(play)


def judge(snapshot: Snapshot, log: Sequence[tuple[engine.Move, int]]) -> list[Append]:
    """Judge moves, each with its time, and group them into writes. Raises `BadRecord`."""
    started_at = snapshot.started_at
    assert started_at
    appends = []
    for first in range(0, len(log), MOVES_A_WRITE):
        timed = []
        for move, time_ms in log[first : first + MOVES_A_WRITE]:
            try:
                snapshot = snapshot.after(move, started_at + timedelta(milliseconds=time_ms))
            except engine.IllegalMove as error:
                message = gettext("%(move)s is illegal. %(reason)s")
                number = snapshot.start.moves + snapshot.seq + 1
                raise engine.BadRecord(message % {"move": move, "reason": error}, number) from None
            timed.append((move, snapshot.time_ms))
        appends.append(Append(timed, snapshot))
    return appends


def store_judged(play: Play, appends: list[Append]) -> bool:
    """Return whether all were stored. If not, the play is at an earlier position of that line."""
    for append in appends:
        append.outcome = replace(append.outcome, play_id=play.id, room=play.room)
    return all(store([append])[0] for append in appends)


def own_practice(play_id: str, player: Player) -> Play:
    """Find a play that its player may still ask help with, or put on the public list."""
    play = find_play(play_id)
    require_owner(play, player)
    if play.kind != Practice.kind:
        raise Refusal(403, "practice_only", gettext("That is for practice only."))
    if play.end_reason:
        raise Refusal(409, "not_running", gettext("This game is over."))
    return play


def set_listed(play_id: str, player: Player, listed: bool) -> None:
    play = own_practice(play_id, player)
    if listed:
        require_listable(player)
    play.listed_at = timezone.now() if listed else None
    play.save(update_fields=["listed_at"])
