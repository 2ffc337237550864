"""Finding what a replay shows: a play, a race's plays, or the solver's win of a daily."""

from datetime import date

from django.utils.translation import gettext

from games.contests.daily.starting import find_daily
from games.contests.races.models import RaceState
from games.contests.races.settling import read_race
from games.core.pages import find_rules
from games.core.plays.models import Play
from games.core.plays.reading import find_play
from games.core.plays.visibility import public_seed, require_replayable
from games.engine import Record, parse_move
from games.runtime.refusals import Refusal


def finished_play(play_id: str) -> Play:
    play = find_play(play_id)
    require_replayable(play)
    return play


def finished_plays_of(race_id: str) -> list[Play]:
    race, _ = read_race(race_id)
    public_seed(race.deal)
    if race.state != RaceState.FINISHED:
        raise Refusal(409, "not_finished", gettext("This race has no result, and so no replay."))
    return list(
        Play.objects.filter(room=race.id).select_related("deal", "player").order_by("seat__number")
    )


def winning_record(game: str, day: date) -> Record:
    deal = find_daily(find_rules(game), day).deal
    seed = public_seed(deal)
    return Record(deal.rules, seed, tuple(map(parse_move, deal.winning_line.split())))
