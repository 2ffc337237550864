from functools import partial

from games.plays.connected import connected_plays
from games.races.models import PLAY_KIND
from games.races.presence import PresenceKeeper
from games.races.settling import THREAD, settle_due_races

CHORES = {
    THREAD: [
        # Presence goes first, so that nobody is stopped for an absence that an outage caused.
        PresenceKeeper(partial(connected_plays.take_report, PLAY_KIND)),
        settle_due_races,
    ]
}
