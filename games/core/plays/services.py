"""Making plays, changing them from outside, and handing out their records."""

from typing import Any

from django.db import transaction

from games import engine
from games.core.deals.models import Deal
from games.core.plays.models import Play
from games.core.plays.reading import read_log
from games.core.plays.visibility import public_seed
from games.core.terms.values import Terms
from games.ids import new_id
from games.players.activity_news import activity_changed
from games.players.models import Player


def create_play(
    player: Player,
    deal: Deal,
    kind: str,
    room: str | None = None,
    *,
    terms: Terms | None = None,
    assisted: bool = False,
    play_id: str = "",
) -> Play:
    play = new_play(player, deal, kind, terms=terms)
    play.id = play_id or play.id
    play.room, play.assisted = room or play.id, assisted
    play.save(force_insert=True)
    activity_changed(player.id)
    return play


def new_play(player: Player, deal: Deal, kind: str, *, terms: Terms | None = None) -> Play:
    """One in a room of its own, not saved yet. It copies the terms that its referee needs."""
    play_id, start = new_id(), deal.start_position
    home, down = (start.home, start.down) if start else (0, sum(range(deal.rules.piles)))
    return Play(
        id=play_id,
        player=player,
        deal=deal,
        kind=kind,
        room=play_id,
        undo_allowed=terms.undo if terms else True,
        safe_undo=terms.safe_undo if terms else False,
        moves_left=deal.allowance if terms and terms.allowance else None,
        peeked=False,
        home=home,
        best_home=home,
        down=down,
        best_down=down,
    )


@transaction.atomic
def set_voided(play: Play, voided: bool) -> None:
    play.voided = voided
    play.save(update_fields=["voided"])
    play.contest.result_changed(play)


@transaction.atomic
def clear_repeat(play: Play) -> None:
    play.repeats = False
    play.save(update_fields=["repeats"])
    play.contest.result_changed(play)


def record_of(play: Play) -> engine.Record:
    seed, log = public_seed(play.deal), read_log(play)
    opening = [(engine.parse_move(text), 0) for text in play.deal.opening.split()]
    log = [*opening, *log]
    moves, times = tuple(move for move, _ in log), tuple(time_ms for _, time_ms in log)
    return engine.Record(play.deal.rules, seed, moves, times, len(opening))


def record_document(play: Play) -> dict[str, Any]:
    """The record as it is downloaded, with what else is worth keeping of the play."""
    document = {**record_of(play).to_json(), "assisted": play.assisted}
    return {**document, "commitment": play.deal.commitment} if play.deal.winning_line else document
