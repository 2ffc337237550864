from games.features.lobby.consumers import LobbyConsumer, QueueConsumer

SOCKETS = {"queue/<slug:game>": QueueConsumer, "lobby": LobbyConsumer}
