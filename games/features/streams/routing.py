from games.features.profiles import urls  # noqa: F401 (it registers the converter for usernames)
from games.features.streams.consumers import StreamConsumer

SOCKETS = {"players/<username:name>/live": StreamConsumer}
