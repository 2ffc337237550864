from games.live.housekeeping import only_if
from games.lobby.matching import match_waiting
from games.lobby.models import Ticket

CHORES = {"upkeep": [only_if(Ticket.objects.all(), match_waiting)]}
