from games.races.consumers import RaceWatchConsumer

SOCKETS = {"races/<slug:race_id>/watch": RaceWatchConsumer}
