from games.features.activity.consumers import ActivityConsumer

SOCKETS = {"me": ActivityConsumer}
