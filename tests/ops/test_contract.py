"""The guard on released interfaces catches each kind of break, and lets each addition pass.

A case is a changed version of a small example, and the fault that is expected, if there is one.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
import pydantic
import pytest
from channels.routing import URLRouter
from django.urls import include, path
from ninja import NinjaAPI
from ninja.security import django_auth

from games import solver
from games.runtime.live import close_codes
from games.runtime.live.frames import Frame, FrameReader, Ping
from harpsite import settings
from tests.ops import contract
from tests.ops.contract import api, commands, routes, signatures, sockets, variables

GONE = object()


def check(part, before, after, expected):
    faults = list(part.breaks(*json.loads(json.dumps([before, after]))))
    assert any(expected in fault for fault in faults) if expected else faults == [], faults


def changed(original, changes):
    return {name: value for name, value in {**original, **changes}.items() if value is not GONE}


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        (lambda a, b=1, *, c=2: 0, None),
        (lambda a, b=1, more=0, *, c=2, also=0: 0, None),
        (lambda a=0, b=1, c=2, *rest, **others: 0, None),
        (lambda x, b=1, *, c=2: 0, "a is gone"),
        (lambda a, more=0, b=1, *, c=2: 0, "b can no longer be passed at position 1"),
        (lambda a, *, b=1, c=2: 0, "b can no longer be passed at position 1"),
        (lambda a, /, b=1, *, c=2: 0, "a can no longer be passed by name"),
        (lambda a, b=9, *, c=2: 0, "b no longer defaults to 1"),
        (lambda a, b=1, *, c: 0, "c no longer defaults to 2"),
        (lambda a, b=1, *, c=2, more: 0, "more is new and required"),
        (7, "from function to value"),
    ],
)
def test_functions(function, fault):
    before = signatures.describe_name("f", lambda a, b=1, *, c=2: 0)
    check(signatures, before, signatures.describe_name("f", function), fault)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"more": lambda self: 0, "play": lambda this, move, fast=False: 0}, None),
        ({"size": 3}, None),
        ({"play": GONE}, "C.play is gone"),
        ({"play": lambda self, text: 0}, "C.play: move is gone"),
        ({"deal": lambda self, seed: 0}, "from class method to method"),
        ({"size": lambda self: 3}, "C.size has changed from attribute to method"),
        ({"__init__": lambda self, rules, more: None}, "C: more is new and required"),
    ],
)
def test_classes(changes, fault):
    members = {
        "__init__": lambda self, rules: None,
        "play": lambda self, move: 0,
        "deal": classmethod(lambda cls, seed: 0),
        "size": property(lambda self: 3),
    }
    before, after = (type("C", (), each) for each in (members, changed(members, changes)))
    check(signatures, *(signatures.describe_name("C", kind) for kind in (before, after)), fault)


class Pair(NamedTuple):
    a: int
    b: int


class Longer(NamedTuple):
    a: int
    b: int
    c: int = 0


class Swapped(NamedTuple):
    b: int
    a: int


@pytest.mark.parametrize(
    ("before", "after", "fault"),
    [
        (Pair, Longer, None),
        (Pair, Swapped, "a can no longer be passed at position 0"),
        (Literal["won"], Literal["won", "lost"], None),
        (Literal["won", "lost"], Literal["won"], "has lost lost"),
        (type("E", (ValueError,), {}), type("E", (KeyError,), {}), "has lost ValueError"),
    ],
)
def test_results_literals_and_errors(before, after, fault):
    check(signatures, *(signatures.describe_name("T", kind) for kind in (before, after)), fault)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"--more": {}, "rest": {"nargs": "*"}}, None),
        ({"file": {"nargs": "+"}, "--port": {"type": float, "default": 80}}, None),
        ({"--server": {"choices": ["a", "b", "c"]}}, None),
        ({"--port": GONE}, "--port is gone"),
        ({"--port": {"type": int, "default": 81}}, "--port no longer defaults to 80"),
        ({"--host": {"type": int}}, "--host refuses word"),
        ({"--server": {"choices": ["a"]}}, "--server refuses b"),
        ({"--json": {"default": False}}, "--json takes a different number of values"),
        ({"--host": {"required": True}}, "--host is newly required"),
        ({"second": {}}, "argument 2 is newly required"),
        ({"--json": {"action": "store_true", "alone": 1}, "--host": {"alone": 1}}, "go together"),
    ],
)
def test_command_flags(changes, fault):
    def described(arguments):
        parser = ArgumentParser(add_help=False)
        exclusive = parser.add_mutually_exclusive_group()
        for name, how in arguments.items():
            (exclusive if "alone" in how else parser).add_argument(
                name, **changed(how, {"alone": GONE})
            )
        return {"serve": commands.describe_parser(parser)}

    arguments = {
        "file": {},
        "--host": {},
        "--port": {"type": int, "default": 80},
        "--server": {"choices": ["a", "b"]},
        "--json": {"action": "store_true"},
    }
    check(commands, described(arguments), described(changed(arguments, changes)), fault)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\nDEBUG = ", '\nMORE = env.text("HARP_MORE")\nDEBUG = ', None),
        ('"HARP_POOL_SIZE", 20', '"HARP_POOL_SIZE", 21', "HARP_POOL_SIZE no longer defaults"),
        ('"HARP_DEBUG", "off"', '"HARP_DEBUG", "on"', "HARP_DEBUG no longer defaults"),
        ('"HARP_MAIL_FROM"', '"HARP_SENDER"', "HARP_MAIL_FROM is no longer read"),
        ('user_data_path("harp")', 'user_data_path("lyre")', "HARP_DATA_DIR no longer defaults"),
    ],
)
def test_settings(tmp_path, old, new, fault):
    source = Path(settings.__file__).read_text()
    assert old in source
    (edited := tmp_path / "settings.py").write_text(source.replace(old, new))
    check(variables, variables.describe(), variables.describe_file(str(edited)), fault)


def view(request):
    pass


@pytest.mark.parametrize(
    ("patterns", "fault"),
    [
        ([path("a/", include([path("<slug:renamed>", view), path("more", view)]))], None),
        ([path("a/", URLRouter([path("<str:key>", view)]))], None),
        ([path("b/<slug:key>", view)], "/a/* is gone"),
        ([path("a/<int:key>", view)], "/a/* refuses a-slug_1"),
    ],
)
def test_routes(patterns, fault):
    both = [path("a/<slug:key>", view)], patterns
    check(routes, *(routes.describe_routes(routes.walk(each)) for each in both), fault)


# Each field is a type, or a type and a default. The API and the sockets share these cases.
FIELDS = {"seq": int, "ids": list[int], "mode": Literal["a", "b"], "note": (str | None, None)}
CHANGES = [
    # The change, the fault if the client sends it, and the fault if the client receives it.
    ({"more": (int, 0)}, None, None),
    ({"mode": Literal["a", "b", "c"]}, None, None),
    ({"more": int}, "more is newly required", None),
    ({"note": str | None}, "note is newly required", None),
    ({"seq": GONE}, "seq is gone", "seq is gone"),
    ({"seq": str}, "seq no longer takes integer", "seq may now be string"),
    ({"seq": float}, None, "seq may now be number"),
    ({"seq": int | None}, None, "seq may now be null"),
    ({"note": (str, "")}, "note no longer takes null", None),
    ({"note": (str | None, "x")}, "note no longer defaults to None", None),
    ({"ids": list[str]}, "ids[] no longer takes integer", "ids[] may now be string"),
    ({"mode": Literal["a"]}, "mode has lost 'b'", "mode has lost 'b'"),
    ({"mode": str}, None, "mode has changed its enum"),
    (
        {"seq": Annotated[int, msgspec.Meta(le=9), pydantic.Field(le=9)]},
        "seq has changed its maximum",
        None,
    ),
]


def described_api(body=FIELDS, answer=FIELDS, *, address="/things", auth=None, extra="ignore"):
    # The answer's fields lie one level down, to show that references are followed.
    inner = pydantic.create_model("Inner", **answer)
    given = pydantic.create_model("Given", __config__={"extra": extra}, **body)
    site = NinjaAPI()

    @site.post(address, auth=auth, response=pydantic.create_model("Answer", all=list[inner]))
    def make(request, body: given):
        pass

    return api.describe_document(json.loads(json.dumps(site.get_openapi_schema(path_prefix="/"))))


@pytest.mark.parametrize(("changes", "if_sent", "if_received"), CHANGES)
def test_api_fields(changes, if_sent, if_received):
    check(api, described_api(), described_api(body=changed(FIELDS, changes)), if_sent)
    check(api, described_api(), described_api(answer=changed(FIELDS, changes)), if_received)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"address": "/others"}, "POST /things is gone"),
        ({"auth": django_auth}, "needs other credentials"),
        ({"extra": "forbid"}, "now refuses unknown fields"),
        ({"answer": changed(FIELDS, {"seq": (int, 0)})}, "seq may now be left out"),
    ],
)
def test_api_operations(changes, fault):
    check(api, described_api(), described_api(**changes), fault)


def described_frames(taken=FIELDS, sent=FIELDS, tag="move", **options):
    def frame(name, fields):
        listed = [(key, *(f if isinstance(f, tuple) else [f])) for key, f in fields.items()]
        return msgspec.defstruct(
            name, listed, bases=(Frame,), module=__name__, tag=tag, kw_only=True, **options
        )

    return sockets.describe_frames({"/ws": [frame("Taken", taken)]}, [frame("Sent", sent)])


@pytest.mark.parametrize(("changes", "if_sent", "if_received"), CHANGES)
def test_frame_fields(changes, if_sent, if_received):
    check(sockets, described_frames(), described_frames(taken=changed(FIELDS, changes)), if_sent)
    check(sockets, described_frames(), described_frames(sent=changed(FIELDS, changes)), if_received)


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"tag": "go"}, "/ws frame move is gone"),
        ({"tag": "go"}, "The server's frame move is gone"),
        ({"omit_defaults": True}, "note may now be left out"),
        ({"forbid_unknown_fields": True}, "now refuses unknown fields"),
    ],
)
def test_frame_types(changes, fault):
    check(sockets, described_frames(), described_frames(**changes), fault)


def test_changes_to_the_site_itself_are_found(monkeypatch):
    before = contract.describe()
    consumers = {address: app.consumer_class for address, _, app in routes.sockets()}
    monkeypatch.setattr(consumers["/ws/v1/plays/*/watch"], "reader", FrameReader(Ping))
    monkeypatch.setattr(close_codes, "RESTARTING", 4308)
    monkeypatch.setitem(solver.solve.__kwdefaults__, "megabytes", 1)
    assert contract.breaks(before, contract.describe()) == [
        "games.solver.solve: megabytes no longer defaults to 500",
        "/ws/v1/plays/*/watch frame history is gone",
        "Close code 4307 is gone",
    ]
