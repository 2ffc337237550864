from games.live.housekeeping import only_if
from games.lobby.matching import match_waiting
from games.lobby.models import Ticket
from games.lobby.queued import renew_tickets

CHORES = {"queue": [renew_tickets, only_if(Ticket.objects.all(), match_waiting)]}
