from games.profiles import urls  # noqa: F401 (it registers the converter for usernames)
from games.streams.consumers import StreamConsumer

SOCKETS = {"players/<username:name>/live": StreamConsumer}
