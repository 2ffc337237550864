"""The real ASGI application in the test's own process, on a clock that only the test moves."""

import asyncio
import runpy
import threading
from contextlib import contextmanager
from importlib import import_module

import httpx
from channels.testing import WebsocketCommunicator
from django.apps import apps
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import module_has_submodule
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from tests.support.client import PATIENCE, Client
from tests.support.database import SiteDatabase

HOST = "127.0.0.1"


class Loop(asyncio.SelectorEventLoop):
    """An event loop that another thread can use, and whose timers can be brought forward."""

    skipped = 0

    def time(self):
        return super().time() + self.skipped

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self).result()


@contextmanager
def running_loop():
    thread = threading.Thread(target=(loop := Loop()).run_forever, name="loop", daemon=True)
    thread.start()
    yield loop
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


class InProcessSite(SiteDatabase):
    url, environment = f"http://{HOST}", {}

    def __init__(self, loop, clock):
        # It imports models, which `conftest.py` may not do.
        self.application = import_module("harpsite.application").application
        self.loop, self.data_dir = loop, settings.DATA_DIR
        self._clock, self._chores, self._clients = clock, new_chores(), []

    def visitor(self):
        self._clients.append(_Client(self, _Transport(self)))
        return self._clients[-1]

    def wait(self, seconds=0):
        """Moves the clock on, and runs the chores and jobs each second, as a server would."""
        for step in [1] * seconds or [0]:
            self.loop.skipped += step
            self._clock(seconds=step)
            for chore in self._chores:
                chore(timezone.now())
            import_module("tests.support.inside").run_jobs()
            self.loop.run(asyncio.sleep(0))

    def skip_countdown(self, race_id):
        while self.sql("SELECT 1 FROM races_race WHERE id = ? AND state = 'countdown'", race_id):
            self.wait(1)

    def skip_own_countdown(self, play_id):
        self.wait(3)

    def close(self):
        for client in self._clients:
            client.close()
        self.loop.run(_other_tasks_ended())


def new_chores():
    """Chores remember when they last ran, so each test makes its own."""
    from games.runtime.live.presence import share_presence

    ours = [app for app in apps.get_app_configs() if app.name.startswith("games.")]
    names = [f"{app.name}.chores" for app in ours if module_has_submodule(app.module, "chores")]
    threads = [each for name in names for each in runpy.run_module(name)["CHORES"].values()]
    return [share_presence, *(chore for thread in threads for chore in thread)]


async def _other_tasks_ended():
    async with asyncio.timeout(PATIENCE):
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)


class _Client(Client):
    def connect(self, path, headers, origin):
        headers = {"Host": HOST, **headers, **({"Origin": origin} if origin else {})}
        return _Connection(self.server, path, httpx.Headers(headers))


class _Transport(httpx.BaseTransport):
    def __init__(self, site):
        self._loop, self._asgi = site.loop, httpx.ASGITransport(site.application)

    def handle_request(self, request):
        async def ask():
            answer = await self._asgi.handle_async_request(request)
            body = b"".join([part async for part in answer.aiter_raw()])
            return httpx.Response(answer.status_code, headers=answer.headers, content=body)

        return self._loop.run(ask())


class _Connection:
    """Channels' communicator, behind the methods of a `websockets` connection."""

    def __init__(self, site, path, headers):
        lines = [(name.lower(), value) for name, value in headers.raw]
        self._run, self._peer = site.loop.run, WebsocketCommunicator(site.application, path, lines)
        self._peer.scope.update(scheme="ws", client=(HOST, 0))
        is_accepted, _ = self._run(self._peer.connect(PATIENCE))
        assert is_accepted

    def send(self, text):
        self._run(self._peer.send_to(text))

    def recv(self, seconds):
        message = self._run(self._peer.receive_output(seconds))
        if message["type"] == "websocket.close":
            self.close()
            raise ConnectionClosed(Close(message["code"], message.get("reason", "")), None)
        return message["text"]

    def close(self):
        if not self._peer.future.done():
            self._run(self._peer.disconnect(timeout=PATIENCE))
