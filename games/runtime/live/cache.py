"""The cache that rate limits are counted in: Redis, or this process's memory while that is away."""

import time
from functools import cache
from typing import Any

import redis
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from games.runtime.live.relay import OPTIONS

RETRY_SECONDS = 3


class _Backends:
    def __init__(self, url: str) -> None:
        # Given as text, the address would be split at any comma or semicolon in its password.
        self.shared = RedisCache([url], {"KEY_PREFIX": "harp", "OPTIONS": OPTIONS})
        self.own = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 100_000}})
        self.retry_at = 0.0

    def call(self, method: str, *arguments: object) -> Any:
        if time.monotonic() >= self.retry_at:
            try:
                return getattr(self.shared, method)(*arguments)
            except redis.RedisError:
                self.retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(self.own, method)(*arguments)


# Django makes a cache object for each request, and each would open connections of its own.
_backends = cache(_Backends)


class ForgivingRedisCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._call = _backends(url).call

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None
    ) -> bool:
        return bool(self._call("add", key, value, timeout, version))

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: Any = None
    ) -> None:
        self._call("set", key, value, timeout, version)

    def get(self, key: Any, default: Any = None, version: Any = None) -> Any:
        return self._call("get", key, default, version)

    def delete(self, key: Any, version: Any = None) -> bool:
        return bool(self._call("delete", key, version))

    def incr(self, key: Any, delta: int = 1, version: Any = None) -> int:
        return int(self._call("incr", key, delta, version))
