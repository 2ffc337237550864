from games.plays.consumers import PlayConsumer

SOCKETS = {"plays/<slug:play_id>": PlayConsumer}
