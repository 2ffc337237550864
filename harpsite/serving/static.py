"""Answers requests for static files, ahead of the views and of every limit on them."""

import asyncio
from functools import cached_property
from typing import Any

from django.conf import settings
from whitenoise.middleware import WhiteNoiseMiddleware

from harpsite.serving.front import Application, Message, Receive, Send

_Answer = tuple[int, list[tuple[bytes, bytes]], bytes]
_CONDITIONS = (b"if-none-match", b"if-modified-since", b"range")


class StaticFiles:
    """WhiteNoise chooses the file and its headers. A whole file is read only once."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._answers: dict[tuple[str, bool], _Answer] = {}

    @cached_property
    def _files(self) -> Any:
        return WhiteNoiseMiddleware()  # type: ignore[no-untyped-call]

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        answer = (
            await self._answer(scope) if scope["path"].startswith(settings.STATIC_URL) else None
        )
        if answer is None:
            return await self._application(scope, receive, send)
        status, headers, body = answer
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": body})

    async def _answer(self, scope: Message) -> _Answer | None:
        headers, method = dict(scope["headers"]), scope["method"]
        key = path, takes_gzip = scope["path"], b"gzip" in headers.get(b"accept-encoding", b"")
        conditions = {
            f"HTTP_{name.decode().upper().replace('-', '_')}": headers[name].decode("latin-1")
            for name in _CONDITIONS
            if name in headers
        }
        is_plain = method == "GET" and not conditions and not settings.DEBUG
        if is_plain and key in self._answers:
            return self._answers[key]
        asked = {**conditions, "HTTP_ACCEPT_ENCODING": "gzip" if takes_gzip else ""}
        answer = await asyncio.to_thread(self._read, path, method, asked)
        if answer and is_plain:
            self._answers[key] = answer
        return answer

    def _read(self, path: str, method: str, asked: dict[str, str]) -> _Answer | None:
        files = self._files
        found = files.find_file(path) if files.autorefresh else files.files.get(path)
        if found is None:
            return None
        response = found.get_response(method, asked)
        status, headers, file = response.status, response.headers, response.file
        encoded = [(name.lower().encode(), value.encode()) for name, value in headers]
        encoded.append((b"x-content-type-options", b"nosniff"))
        if file is None:
            return int(status), encoded, b""
        try:
            return int(status), encoded, file.read()
        finally:
            file.close()
