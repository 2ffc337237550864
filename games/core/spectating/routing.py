from games.core.spectating.consumers import PlayWatchConsumer

SOCKETS = {"plays/<slug:play_id>/watch": PlayWatchConsumer}
