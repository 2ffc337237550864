"""Beginning a practice play, and putting it on the public list."""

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
from games.core.plays.services import create_play
from games.core.plays.snapshots import MAX_MOVES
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
def practise(player: Player, deal: Deal, *, resume: bool = False) -> Play:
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
    return create_play(player, deal, Practice.kind, assisted=assisted)


def practise_from(player: Player, record: engine.Record) -> Play:
    """Make a practice play that begins where `record` ends. Raises `BadRecord`."""
    with heavy_turn(len(record.moves)):
        game = record.replay()
        if game.status() == "won" or record.opening + game.depth >= MAX_MOVES:
            raise Refusal(422, "nothing_left", gettext("There is nothing left to play from there."))
        now, line = timezone.now(), game.line()
        # The moves are judged on a play that is never saved, before the write lock is taken.
        deal = Deal.of(record)
        snapshot = take_snapshot(Play(deal=deal, kind=Practice.kind, started_at=now, best_down=0))
        snapshot = replace(snapshot, best=snapshot.latest)
        appends = []
        for start in range(0, len(line), MOVES_A_WRITE):
            for move in (some := line[start : start + MOVES_A_WRITE]):
                snapshot = snapshot.after(move, now)
            appends.append(([(move, 0) for move in some], snapshot))
        with transaction.atomic():
            play = practise(player, deal)
            play.assisted, play.started_at, play.paused_at = True, now, now
            play.save(update_fields=["assisted", "started_at", "paused_at"])
        # If one of these fails, the play is left at an earlier position of the same line.
        for log, outcome in appends:
            store([Append(log, replace(outcome, play_id=play.id, room=play.room))])
    return play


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
