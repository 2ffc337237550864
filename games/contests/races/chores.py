from functools import partial

from games.contests.races.models import PLAY_KIND
from games.contests.races.presence import PresenceKeeper
from games.contests.races.settling import THREAD, settle_due_races
from games.core.plays.connected import connected_plays

CHORES = {
    THREAD: [
        # Presence goes first, so that nobody is stopped for an absence that an outage caused.
        PresenceKeeper(partial(connected_plays.take_report, PLAY_KIND)),
        settle_due_races,
    ]
}
