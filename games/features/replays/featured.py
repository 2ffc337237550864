"""What the Watch page replays when no game is live: a close race, or else two bots."""

from datetime import timedelta
from functools import cache, partial
from itertools import count

from django.db.models import Count, Q
from django.utils import timezone

from games.contests.races.models import Race, RaceState, Seat
from games.core.deals.practice_sprints import public_sprints
from games.core.plays.models import EndReason
from games.engine import GAMES, Record, parse_move
from games.features.replays.schemas import Track
from games.features.replays.timelines import replay_of_records
from games.players.models import Player, Role
from games.players.schemas import PlayerOut
from games.runtime.live import workers
from games.solver.ladder import Level, bot_sprint
from games.solver.sprints import Sprint

LATELY, LOOKED_AT = timedelta(days=2), 100
CLOSE_PROGRESS, LONGEST_PLAY = 60, 500
EXHIBITIONS = 6
BOTS: tuple[Level, Level] = ("steady", "strong")


def close_races() -> list[str]:
    """Listed races that were won outright, while another person was well on their way."""
    lately = Race.objects.filter(
        listed=True, state=RaceState.FINISHED, created_at__gt=timezone.now() - LATELY
    )
    newest = list(lately.order_by("-created_at").values_list("pk", flat=True)[:LOOKED_AT])
    is_person = Q(player__role__in=(Role.GUEST, Role.MEMBER))
    is_fit = Q(
        player__listed=True, player__is_active=True, play__voided=False, play__excluded_at=None
    )
    is_fit &= Q(play__seq__lte=LONGEST_PLAY, play__flagged=False)
    counted = (
        Seat.objects.filter(race__in=newest)
        .values("race")
        .annotate(
            unfit=Count("pk", filter=~is_fit),
            winners=Count("pk", filter=Q(place=1, play__end_reason=EndReason.WON)),
            close=Count("pk", filter=is_person & Q(play__judged_progress__gte=CLOSE_PROGRESS)),
        )
    )
    close = {row["race"] for row in counted.filter(unfit=0, winners=1, close__gte=2)}
    return [race for race in newest if race in close]


@cache
def exhibition(number: int) -> bytes:
    """Two bots on a practice sprint, whose seed is public. It is played out once in a process."""
    rules = list(GAMES.values())[number % len(GAMES)]
    sprints = public_sprints(rules, "medium")
    for skipped in count():
        sprint = sprints[(number + skipped * EXHIBITIONS) % len(sprints)]
        tracks = [_track(sprint, bot, f"{bot}{number}.{skipped}") for bot in BOTS]
        if any(about.end_reason for about, _ in tracks):
            break
    return replay_of_records(tracks, None)


def _track(sprint: Sprint, bot: Level, quirks: str) -> tuple[Track, Record]:
    question = partial(bot_sprint, sprint.record.start(), bot, quirks, sprint.allowance)
    run = _record(sprint.record, workers.deep.ask(question))
    player = PlayerOut.of(Player(id=bot, role=Role.BOT, bot_strength=bot))
    ending = EndReason.WON if run.replay().status() == "won" else None
    return Track(play=None, player=player, end_reason=ending, steps=[]), run


def _record(sprint: Record, script: list[tuple[str, int]]) -> Record:
    opening = sprint.moves[: sprint.opening]
    moves = (*opening, *(parse_move(move) for move, _ in script))
    times = (*[0] * sprint.opening, *(time_ms for _, time_ms in script))
    return Record(sprint.rules, sprint.seed, moves, times, sprint.opening)
