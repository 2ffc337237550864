"""Runs HTTP requests on a pool of threads, a few at a time.

Django's own ASGI handler starts a thread and a database connection for each request, and lets any
number run at once. Each running thread takes its share of the interpreter from the event loop, so a
rush of requests would slow every move.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponseBase, JsonResponse
from django.urls import set_script_prefix
from django.utils.translation import gettext

from games.runtime.live.callers import Caller, set_caller
from games.runtime.live.fair_queue import Bounds, Busy, FairQueue
from games.runtime.live.giving_way import giving_way
from games.runtime.live.hub import hub
from harpsite.malformed import UNREADABLE_HEADER

TURN_SECONDS = 1
"""A request that takes longer is probably waiting for something, so the next one may start."""
MOST_THREADS = 400
"""This is more than the queues that requests wait in can hold, so a thread is always free."""

_turns = FairQueue(Bounds(total=4096, a_network=2048, a_player=1), at_once=2)
_threads = ThreadPoolExecutor(MOST_THREADS, "request")


class RequestHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        hub.attach()
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        caller = Caller.of(scope)
        set_caller(caller)
        answering = asyncio.create_task(self._answer(scope, body, caller, send))
        hanging_up = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([answering, hanging_up], return_when=asyncio.FIRST_COMPLETED)
            if answering.done():
                answering.result()
        finally:
            caller.gone.set()
            answering.cancel()
            hanging_up.cancel()

    async def _answer(self, scope: Any, body: IO[bytes], caller: Caller, send: Any) -> None:
        loop = asyncio.get_running_loop()
        try:
            async with _turns.async_turn() as ticket:
                caller.give_up_turn = partial(_turns.leave, ticket)
                timer = loop.call_later(TURN_SECONDS, caller.give_up_turn)
                work = partial(copy_context().run, self._respond, scope, body)
                response = await _to_its_end(loop.run_in_executor(_threads, work))
                timer.cancel()
        except Busy as busy:
            problem = {"code": busy.code, "message": busy.message}
            response = JsonResponse(problem, status=429, headers={"Retry-After": busy.wait_seconds})
        await self.send_response(response, send)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        try:
            return super().create_request(scope, body_file)
        except UNREADABLE_HEADER:
            message = gettext("The Content-Type header cannot be read.")
            return None, JsonResponse({"code": "malformed", "message": message}, status=400)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(type(self), scope=scope)
        with body, giving_way():
            request, response = self.create_request(scope, body)
            response = self.get_response(request) if request else response
            assert response
            response.close()  # This also ends the request, and frees its database connection.
        return response


async def _to_its_end(work: asyncio.Future[HttpResponseBase]) -> HttpResponseBase:
    """A thread cannot be cancelled, so a client who hangs up must not free its turn early."""
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        await asyncio.wait([work])
        raise
