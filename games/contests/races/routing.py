from games.contests.races.consumers import RaceWatchConsumer

SOCKETS = {"races/<slug:race_id>/watch": RaceWatchConsumer}
