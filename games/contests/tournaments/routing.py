from games.contests.tournaments.consumers import TournamentConsumer

SOCKETS = {"tournaments/<slug:tournament_id>": TournamentConsumer}
