from games.core.plays.consumers import PlayConsumer

SOCKETS = {"plays/<slug:play_id>": PlayConsumer}
