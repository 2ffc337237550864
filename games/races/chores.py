from games.plays.connected import connected_plays
from games.races.presence import PresenceKeeper
from games.races.settling import THREAD, settle_due_races

CHORES = {
    THREAD: [
        # Presence goes first, so that nobody is stopped for an absence that an outage caused.
        PresenceKeeper(connected_plays.take_report),
        settle_due_races,
    ]
}
