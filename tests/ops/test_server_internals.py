"""The internals of daphne, Twisted, Autobahn and uvicorn that `harpsite/serving/` relies on.

None of these libraries promises to keep them, so `pyproject.toml` pins each to one minor version.
To upgrade one, make the other tests here pass, and then change `CHECKED` and the pin.
"""

import asyncio
import inspect
import socket
import sys
import tomllib
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from unittest import mock

import pytest
import uvicorn
from packaging.requirements import Requirement
from twisted.internet import tcp
from twisted.internet.protocol import Protocol
from twisted.internet.testing import MemoryReactorClock, StringTransport
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.protocol import State

CHECKED = {"autobahn": (26, 11), "daphne": (4, 2), "twisted": (26, 10), "uvicorn": (0, 58)}
if sys.platform == "darwin":
    CHECKED["autobahn"] = (24, 4)

# A subclass's method is silently never called if the library renames the one that it overrides.
OVERRIDES = {
    "daphne_protocols.BoundedSocket": [
        "onOpen",
        "onClose",
        "dataReceived",
        "onMessage",
        "onPing",
        "handle_reply",
    ],
    "daphne_protocols.BoundedRequest": ["handleContentChunk", "process"],
    "daphne_protocols.BoundedFactory": ["buildProtocol"],
    "daphne_protocols.BoundedServer": ["create_application", "handle_reply"],
    "on_uvicorn._Socket": [
        "send_receive_event_to_app",
        "handle_ping",
        "keepalive_timeout",
        "send",
        "run_asgi",
    ],
}
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def from_client(payload=b"move", opcode=Opcode.TEXT, *, fin=True):
    return Frame(opcode, payload, fin=fin).serialize(mask=True)


@pytest.mark.parametrize("library", CHECKED)
def test_the_installed_version_is_the_one_that_was_checked(library):
    installed = tuple(map(int, version(library).split(".")[:2]))
    assert installed == CHECKED[library], (
        f"harpsite/serving/ uses internals of {library}, and has not been checked against"
        f" {version(library)}. The docstring of {Path(__file__).name} says what to do."
    )


@pytest.mark.parametrize("library", CHECKED)
def test_the_pin_allows_no_other_minor_version(library):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["uvicorn"]]
    pins = (each for each in map(Requirement, lines) if each.name == library)
    [pin] = (each.specifier for each in pins if not each.marker or each.marker.evaluate())
    major, minor = CHECKED[library]
    versions = [f"{major}.{minor - 1}.99", version(library), f"{major}.{minor + 1}"]
    assert list(pin.filter(versions)) == [version(library)]


@pytest.mark.parametrize("path", OVERRIDES)
def test_each_overridden_method_is_still_in_the_library(path):
    def shape(method):
        return len(inspect.signature(method).parameters), inspect.iscoroutinefunction(method)

    module, name = path.split(".")
    subclass = getattr(import_module(f"harpsite.serving.{module}"), name)
    [base] = subclass.__bases__
    shared = [n for n, v in vars(subclass).items() if inspect.isfunction(v) and hasattr(base, n)]
    assert set(shared) == set(OVERRIDES[path]), f"{path} no longer overrides the same methods."
    for method in shared:
        assert shape(getattr(subclass, method)) == shape(getattr(base, method)), method


@pytest.fixture
def connection():
    """A Twisted TCP transport with no event loop, and the socket at its other end."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        transport = tcp.Connection(ours, Protocol(), MemoryReactorClock())
        transport.connected = True
        yield transport, theirs


def test_twisted_keeps_unsent_bytes_where_send_now_looks_for_them(connection):
    transport, _ = connection
    assert (transport.dataBuffer, transport._tempDataLen) == (b"", 0)
    transport.write(b"x" * 10_000_000)
    assert transport._tempDataLen, "Bytes that were just written are no longer counted here."
    transport.doWrite()
    assert transport.dataBuffer, "The rest of a partial write is no longer kept here."


def test_twisted_writes_at_once_and_returns_a_count_or_an_error(connection):
    transport, peer = connection
    assert transport.writeSomeData(b"frame") == 5
    assert peer.recv(10, socket.MSG_DONTWAIT) == b"frame"
    peer.close()
    assert isinstance(transport.writeSomeData(b"frame"), Exception)


def test_twisted_pauses_a_producer_at_the_buffer_size_that_is_set(connection):
    (transport, _), producer = connection, mock.Mock()
    transport.bufferSize = 10
    transport.registerProducer(producer, True)
    transport.write(b"x" * 11)
    transport.doWrite()
    assert producer.method_calls == [mock.call.pauseProducing(), mock.call.resumeProducing()]
    assert (transport.dataBuffer, transport._tempDataLen) == (b"", 0)


@pytest.fixture
def daphne_socket():
    """An open `BoundedSocket` on a transport in memory, with no application reading from it."""
    # Importing daphne installs a Twisted reactor, so it is not done while tests are collected.
    from daphne.ws_protocol import WebSocketFactory

    from harpsite.serving.daphne_protocols import BoundedSocket

    server = mock.Mock(root_path="", proxy_forwarded_address_header=None)
    server.create_application.return_value = asyncio.Queue()
    factory = WebSocketFactory(server)
    factory.protocol = BoundedSocket
    factory.setProtocolOptions(openHandshakeTimeout=0, autoPingTimeout=20)
    protocol, transport = factory.buildProtocol(None), StringTransport()
    protocol._raw_query_string = b""
    # Daphne hands over a connection whose HTTP channel is still registered as the producer.
    transport.registerProducer(mock.Mock(), True)
    protocol.makeConnection(transport)
    protocol.dataReceived(HANDSHAKE)
    protocol.handle_reply({"type": "websocket.accept"})
    assert protocol.application_queue.get_nowait() == {"type": "websocket.connect"}
    assert transport.producer is protocol
    return protocol


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        pytest.param((frame := from_client())[:1], frame[1:], id="in a header"),
        pytest.param(frame[:8], frame[8:], id="in a payload"),
        pytest.param(from_client(b"mo", fin=False), from_client(b"ve", Opcode.CONT), id="in parts"),
    ],
)
def test_autobahn_shows_when_it_is_in_the_middle_of_a_message(daphne_socket, first, rest):
    assert daphne_socket._is_between_messages()
    daphne_socket.dataReceived(first)
    assert not daphne_socket._is_between_messages()
    daphne_socket.dataReceived(rest)
    assert daphne_socket._is_between_messages()
    assert daphne_socket.application_queue.get_nowait()["text"] == "move"


def test_autobahn_shows_when_it_is_waiting_for_a_pong(daphne_socket):
    daphne_socket._sendAutoPing()  # Daphne's keep-alive calls this.
    assert not daphne_socket._is_between_messages()
    daphne_socket.dataReceived(from_client(daphne_socket.autoPingPending, Opcode.PONG))
    assert daphne_socket._is_between_messages()


def test_autobahn_answers_a_ping_only_through_on_ping(daphne_socket):
    for is_paused in (False, True):
        daphne_socket.transport.clear()
        if is_paused:
            daphne_socket.pauseProducing()
        daphne_socket.dataReceived(from_client(b"?", Opcode.PING))
        assert bool(daphne_socket.transport.value()) != is_paused


def test_daphne_marks_the_requests_that_have_ended():
    from harpsite.serving.daphne_protocols import BoundedRequest, BoundedServer

    server, request = BoundedServer(None, endpoints=["unused"]), mock.Mock(spec=BoundedRequest)
    server.connections = {}
    server.protocol_connected(request)
    assert server.has_requests()
    server.protocol_disconnected(request)
    assert not server.has_requests()


@pytest.fixture
def uvicorn_socket():
    """Uvicorn's own protocol, open on a mock transport, with no application reading from it."""

    async def application(scope, receive, send):
        pass

    config = uvicorn.Config(application, log_config=None, ws_ping_interval=None)
    loop = mock.Mock(**{"create_task.side_effect": lambda task: task.close() or mock.Mock()})
    protocol = WebSocketsSansIOProtocol(config, ServerState(), {}, loop)
    answers = {"get_extra_info.return_value": None, "is_closing.return_value": False}
    protocol.connection_made(mock.Mock(**answers))
    protocol.data_received(HANDSHAKE)
    assert protocol.queue.get_nowait() == {"type": "websocket.connect"}
    # Accepting never waits, so the coroutine finishes in one step and needs no event loop.
    with pytest.raises(StopIteration):
        protocol.send({"type": "websocket.accept"}).send(None)
    protocol.transport.reset_mock()
    return protocol


@pytest.mark.parametrize("read_paused", [False, True])
def test_uvicorn_pauses_reading_unless_read_paused_is_set(uvicorn_socket, read_paused):
    uvicorn_socket.read_paused = read_paused
    uvicorn_socket.data_received(from_client())
    assert uvicorn_socket.queue.get_nowait()["text"] == "move"
    assert uvicorn_socket.transport.pause_reading.called != read_paused


def test_uvicorn_writes_a_pong_only_through_handle_ping(uvicorn_socket):
    with mock.patch.object(uvicorn_socket, "handle_ping") as handle_ping:
        uvicorn_socket.data_received(from_client(b"?", Opcode.PING))
    assert handle_ping.called
    assert not uvicorn_socket.transport.write.called
    assert uvicorn_socket.conn.data_to_send() == [Frame(Opcode.PONG, b"?").serialize(mask=False)]


def test_uvicorn_shows_whether_a_socket_can_be_written_to(uvicorn_socket):
    protocol = uvicorn_socket
    assert isinstance(protocol.scope["extensions"], dict)
    assert protocol.conn.state is State.OPEN
    assert (protocol.close_sent, protocol.disconnected) == (False, False)
    assert protocol.writable.is_set()
    protocol.pause_writing()
    assert not protocol.writable.is_set()
    protocol.data_received(from_client(b"", Opcode.CLOSE))
    assert protocol.conn.state is not State.OPEN
    protocol.connection_lost(None)
    assert protocol.disconnected


def test_twisted_accepts_as_many_connections_at_once_as_it_is_told():
    from twisted.internet.tcp import Port

    assert "numAccepts = self.numberAccepts" in inspect.getsource(Port.doRead)


def test_twisted_wraps_each_read_in_a_logging_context_that_can_be_replaced():
    from twisted.internet.asyncioreactor import AsyncioSelectorReactor as Reactor

    assert "callWithLogger, reader, self._readOrWrite" in inspect.getsource(Reactor.addReader)
    assert "except Exception" in inspect.getsource(Reactor._readOrWrite)
