from games.features.lobby.matching import match_waiting
from games.features.lobby.queued import renew_tickets

CHORES = {"queue": [renew_tickets, match_waiting]}
