"""Daphne allows no standard close code but 1000, so ours are 4000 plus an HTTP status."""


def for_status(status: int) -> int:
    return 4000 + status


RESTARTING = for_status(307)
UNAUTHENTICATED = for_status(401)
FORBIDDEN = for_status(403)
NOT_FOUND = for_status(404)
TOO_MUCH = for_status(429)
UNAVAILABLE = for_status(503)
