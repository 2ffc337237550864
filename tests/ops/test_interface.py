"""Programs written against a release keep working, and the check of that notices each break."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
import pytest
from django.urls import path

from games import solver
from games.runtime.live import close_codes
from harpsite import environment
from harpsite.api import api
from tests.ops.interface import breaks, facts, operating, python_names, wire

RELEASES = sorted((Path(__file__).parents[1] / "data" / "stored").iterdir())
ON_PURPOSE = {
    *(f"lost: sent {body}In.boards: defaults to 'open'" for body in ("Race", "Invitation")),
    *(
        f"lost: sent {body}In.safe_undo: defaults to False"
        for body in ("Race", "Invitation", "Tournament", "Series")
    ),
}
"""Changes, as the test below prints them, that are harmless or have a step in `CHANGELOG.md`."""


@pytest.fixture(scope="module")
def today():
    return facts()


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_program_written_against_a_release_still_works(release, today):
    released = set((release / "facts.txt").read_text(encoding="utf-8").splitlines())
    assert {"route /races/*: exists", "frame state: needs view", "command serve: exists"} < released
    assert [each for each in breaks(released, today) if each not in ON_PURPOSE] == []


def test_changes_to_the_site_itself_are_found(today, monkeypatch):
    document = api.get_openapi_schema()
    del document["components"]["schemas"]["Problem"]["properties"]["message"]
    document["paths"]["/api/v1/guests"]["post"]["security"] = [{"Token": []}]
    monkeypatch.setattr(api, "get_openapi_schema", lambda **_: document)
    monkeypatch.setattr(close_codes, "RESTARTING", 4308)
    monkeypatch.setitem(solver.solve.__kwdefaults__, "megabytes", 1)
    monkeypatch.setattr(environment, "switch", lambda name, _: environment.text(name, "no"))
    assert breaks(today, facts()) == [
        "gone: close code 4307",
        "gone: received Problem.message",
        "lost: games.solver.solve: megabytes defaults to 500",
        "lost: setting HARP_DEBUG: defaults to off",
        "lost: setting HARP_RATE_LIMITS: defaults to on",
        "new: POST /api/v1/guests! needs credentials",
    ]


def python(thing):
    return python_names.about("name", thing)


def pair(*fields):
    return python(NamedTuple("Pair", [(field, int) for field in fields]))


def flag(name="--port", **how):
    (parser := ArgumentParser()).add_argument(name, **how)
    return operating.about_command("serve", parser)


def route(pattern):
    return wire.about_routes([path(pattern, print)])


@pytest.mark.parametrize(
    ("before", "after", "is_break"),
    [
        (python(lambda a, b=1: 0), python(lambda a=0, b=1, *, c=2: 0), False),
        (python(lambda a, b=1: 0), python(lambda a, c=2, b=1: 0), True),
        (python(lambda a: 0), python(lambda a, /: 0), True),
        (pair("a", "b"), pair("b", "a"), True),
        (pair("a"), pair("a", "b"), True),
        (python(Literal["won", "lost"]), python(Literal["won"]), True),
        (python(type("E", (ValueError,), {})), python(type("E", (KeyError,), {})), True),
        (flag(choices="a"), flag(choices="ab"), False),
        (flag(choices="ab"), flag(choices="a"), True),
        (flag(), flag("--other"), True),
        (flag(), flag(required=True), True),
        (flag(), flag(type=int), True),
        (flag(default=80), flag(default=81), True),
        (route("a/<slug:key>"), route("a/<str:renamed>"), False),
        (route("a/<slug:key>"), route("a/<int:key>"), True),
        (route("a"), route("b"), True),
    ],
)
def test_a_break_is_told_from_an_addition(before, after, is_break):
    assert bool(breaks(set(before), set(after))) == is_break


# Each field is a type, or a type and a default.
FIELDS = {"seq": [int], "ids": [list[int]], "mode": [Literal["a", "b"]], "note": [str | None, None]}


@pytest.mark.parametrize(
    ("changes", "if_sent", "if_received"),
    [
        ({"more": [int, 0]}, False, False),
        ({"mode": [Literal["a", "b", "c"]]}, False, False),
        ({"more": [int]}, True, False),
        ({"note": [str | None]}, True, False),
        ({"note": None}, True, True),
        ({"seq": [str]}, True, True),
        ({"seq": [int | None]}, False, True),
        ({"note": [str, ""]}, True, False),
        ({"note": [str | None, "x"]}, True, False),
        ({"ids": [list[str]]}, True, True),
        ({"mode": [Literal["a"]]}, True, True),
        ({"seq": [Annotated[int, msgspec.Meta(le=9)]]}, True, False),
    ],
)
def test_a_changed_field_is_judged_by_who_sends_it(changes, if_sent, if_received):
    def frame(fields):
        listed = [(name, *field) for name, field in fields.items() if field]
        return [msgspec.defstruct("Move", listed, tag="move", kw_only=True)]

    both = frame(FIELDS), frame(FIELDS | changes)
    assert bool(breaks(*({*wire.about_frames({"/ws": each}, [])} for each in both))) == if_sent
    assert bool(breaks(*({*wire.about_frames({}, each)} for each in both))) == if_received
