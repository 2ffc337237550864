"""The set phrases that racers can say. There is no free chat."""

from django.utils.translation import gettext

from games.contests.races.changes import changing
from games.contests.races.checks import require_seat
from games.contests.races.models import Phrase, RaceState
from games.core.relations.reading import require_no_block
from games.players.models import Player
from games.runtime.refusals import Refusal

_BEFORE = (Phrase.HELLO, Phrase.GOOD_LUCK, Phrase.HAVE_FUN)


def say(race_id: str, player: Player, phrase: Phrase) -> None:
    """It replaces the racer's last phrase. Nobody is spoken to while they play."""
    with changing(race_id) as change:
        seat = require_seat(change, player)
        fitting = ("waiting", "countdown") if phrase in _BEFORE else (RaceState.FINISHED,)
        if change.race.state not in fitting:
            raise Refusal(409, "not_now", gettext("This is not the moment to say that."))
        require_no_block(player, (each.player for each in change.seats))
        change.made, seat.phrase = seat.phrase != phrase, phrase
        seat.save(update_fields=["phrase"])
