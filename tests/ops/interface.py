"""What outside programs may rely on, as one fact a line: `python -m tests.ops.interface`.

These are the names. The package `contract` holds their signatures, types and defaults.
"""

import inspect
import os
import re
from pathlib import Path

import django

from tests.ops.contract import commands, sockets, variables
from tests.ops.contract import routes as addresses
from tests.ops.contract.api import served_document

ROOT = Path(__file__).parents[2]


def python_names():
    from games import engine, solver

    for package in (engine, solver):
        for name in package.__all__:
            thing, path = getattr(package, name), f"{package.__name__}.{name}"
            yield f"python {path}"
            if inspect.isfunction(thing):
                yield from _arguments(path, thing)
            elif inspect.isclass(thing):
                yield from _members(path, thing)


def _members(path, kind):
    for name in {*vars(kind), *inspect.get_annotations(kind)} - {"latest"}:
        if not name.startswith("_") or name == "__init__":
            yield f"python {path}.{name}"
            if inspect.isroutine(member := getattr(kind, name, None)):
                yield from _arguments(f"{path}.{name}", member)


def _arguments(path, function):
    for index, argument in enumerate(inspect.signature(function).parameters.values()):
        yield f"python {path}({argument.name})"
        if argument.kind is not argument.KEYWORD_ONLY:
            yield f"python {path}({argument.name}) at {index}"
        if argument.default is not argument.empty:
            yield f"python {path}({argument.name}) optional"


def routes():
    for address, _, _ in (*addresses.pages(), *addresses.sockets()):
        yield f"route {address}"


def api():
    schema = served_document()
    for path, methods in schema["paths"].items():
        yield from (f"api {m.upper()} {path} as {methods[m]['operationId']}" for m in methods)
    for name, shape in schema["components"]["schemas"].items():
        yield from (f"api {name} may be {value}" for value in shape.get("enum", ()))
        for field in shape.get("properties", ()):
            yield f"api {name}.{field}"
            if name.endswith("In") and field not in shape.get("required", ()):
                yield f"api {name}.{field} optional"


def refusal_codes():
    """Those of the API. A socket or a page gives its refusals no code."""
    unsent = ("people_only", "play_first", "queued_elsewhere", "still_racing", "too_many_sockets")
    for file in (*ROOT.glob("games/**/*.py"), *ROOT.glob("harpsite/**/*.py")):
        for status, code in re.findall(r'\(\s*([45]\d\d),\s+"(\w+)"', file.read_text()):
            if code not in unsent:
                yield f"refusal {status} {code}"
        # A full queue's refusal is always a 429.
        for code in re.findall(r'\bcode(?:=|: str = )"(\w+)"', file.read_text()):
            yield f"refusal 429 {code}"


def frames():
    for frame in sockets.frame_classes():
        tag = frame.__struct_config__.tag
        yield f"frame {tag}"
        yield from (f"frame {tag}.{field}" for field in frame.__struct_fields__)


def commands_and_settings():
    for name, parser in commands.parsers():
        usage = parser.format_usage()
        yield f"command {name}"
        yield from (f"command {name} {flag}" for flag in re.findall(r"--[\w-]+", usage))
    yield from (f"setting {name}" for name in variables.describe())


def facts():
    return {
        *python_names(),
        *routes(),
        *api(),
        *refusal_codes(),
        *frames(),
        *commands_and_settings(),
    }


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(*sorted(facts()), sep="\n")
