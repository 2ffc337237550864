from games.activity.consumers import ActivityConsumer

SOCKETS = {"me": ActivityConsumer}
