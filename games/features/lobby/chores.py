from games.features.lobby.matching import match_waiting
from games.features.lobby.models import Ticket
from games.features.lobby.queued import renew_tickets
from games.runtime.live.housekeeping import only_if

CHORES = {"queue": [renew_tickets, only_if(Ticket.objects.all(), match_waiting)]}
