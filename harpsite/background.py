"""All that a server process does without being asked."""

from django.conf import settings

from games.daily.models import Attempt
from games.daily.settling import publish_seeds, settle_open_attempts
from games.live import housekeeping
from games.live.bulletins import refresh_bulletins
from games.live.census import census
from games.live.housekeeping import every, only_if
from games.live.hub import hub
from games.live.relay import RedisRelay
from games.lobby.matching import match_waiting
from games.lobby.models import Ticket
from games.players.doorkeeper import recheck_every_socket
from games.plays.attendance import attendance
from games.plays.audit import AUDIT_SECONDS, Audit
from games.plays.dealer import dealer
from games.races.models import Race
from games.races.presence import PresenceKeeper
from games.races.settling import settle_decided_races, settle_due_races
from games.replays.models import Review
from games.replays.reviews import review_next
from games.standins.driver import Driver
from games.standins.models import StandIn


def start() -> None:
    """Each group has a thread, so that nothing slow holds up a start, a deadline or a bot."""
    if settings.REDIS_URL:
        hub.relay = RedisRelay(settings.REDIS_URL, hub, after_a_gap=recheck_every_socket)
    dealer.start()
    # Presence goes first, so that nobody is stopped for an absence that was the site's own.
    housekeeping.start(
        PresenceKeeper(attendance.call_roll),
        only_if(Race.objects.filter(due_at__isnull=False), settle_due_races),
        every(5, settle_decided_races),
    )
    housekeeping.start(only_if(StandIn.objects.filter(is_done=False), Driver()))
    housekeeping.start(
        only_if(Ticket.objects.all(), match_waiting),
        only_if(Attempt.objects.filter(is_open=True), settle_open_attempts),
        every(10, publish_seeds),
        census.report,
        refresh_bulletins,
        every(AUDIT_SECONDS, Audit()),
    )
    housekeeping.start(only_if(Review.objects.filter(finding__isnull=True), review_next))
