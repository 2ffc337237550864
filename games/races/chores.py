from games.live.housekeeping import only_if
from games.plays.connected import connected_plays
from games.races.models import Race
from games.races.presence import PresenceKeeper
from games.races.settling import settle_due_races

CHORES = {
    "deadlines": [
        # Presence goes first, so that nobody is stopped for an absence that an outage caused.
        PresenceKeeper(connected_plays.take_report),
        only_if(Race.objects.filter(due_at__isnull=False), settle_due_races),
    ]
}
