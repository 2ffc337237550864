"""Facts about what goes over the network: addresses, the API, frames and refusals."""

import re
from pathlib import Path
from typing import get_args

import msgspec
from django.test import Client
from django.urls import URLResolver, get_resolver

import games
from games.runtime.live import close_codes
from games.runtime.live.frames import Frame
from tests.ops.interface import schemas

# A converter is described by which of these it matches, as its name and its regex are private.
_SAMPLES = ("7", "2026-01-05", "a-slug_1", "Zoë .+@")
# A socket or a page gives its refusals no code.
_UNSENT = ("people_only", "play_first", "queued_elsewhere", "still_racing", "too_many_sockets")


def facts():
    from harpsite.routing import sockets

    routes = sockets.routes[:-1]  # The last one refuses every unknown address.
    yield from about_routes([*get_resolver().url_patterns, *routes])
    yield from about_api(Client().get("/api/v1/openapi.json", HTTP_HOST="localhost").json())
    taken = {_address(route): _frames_taken_by(route.callback.consumer_class) for route in routes}
    yield from about_frames(taken, set(_subclasses(Frame)).difference(*taken.values()))
    yield from (f"close code {v}: exists" for k, v in vars(close_codes).items() if k.isupper())
    yield from _found_in_the_source()


def about_routes(patterns, prefix="/", converters=()):
    for route in patterns:
        address, parts = prefix + _address(route), (*converters, *route.pattern.converters.values())
        # The admin's inner addresses follow the tables, which are not public.
        if isinstance(route, URLResolver) and route.app_name != "admin":
            yield from about_routes(route.url_patterns, address, parts)
            continue
        yield f"route {address}: exists"
        for number, part in enumerate(parts, 1):
            matched = (sample for sample in _SAMPLES if re.fullmatch(part.regex, sample))
            yield from (f"route {address}: takes {sample} as part {number}" for sample in matched)


def _address(route):
    return re.sub(r"\(\?P<[^)]+\)|<[^>]+>", "*", str(route.pattern)).strip("^$")


def about_api(document):
    def about(subject, part, client_sends):
        schema = part.get("content", {}).get("application/json", part).get("schema", {})
        named = document["components"]["schemas"]
        return schemas.about(subject, schema, named, client_sends=client_sends, keeps_names=True)

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            call = f"{method.upper()} {path}"
            yield f"{call}: is called {operation['operationId']}"
            for way in operation.get("security", ()):
                yield from (f"{call}! needs credentials", f"{call}: accepts {', '.join(way)}")
            inputs = {each["name"]: each for each in operation.get("parameters", ())}
            inputs |= {"body": operation["requestBody"]} if "requestBody" in operation else {}
            for name, part in inputs.items():
                yield from about(f"{call} {name}", part, True)
                if part.get("required"):
                    yield f"{call}! needs {name}"
                elif name != "body":
                    yield f"{call} {name}: defaults to {part['schema'].get('default')!r}"
            for status, answer in operation["responses"].items():
                yield from about(f"{call} {status if int(status) < 400 else '4xx'}", answer, False)


def about_frames(taken, sent):
    """`taken` has the classes that each address reads, and `sent` those that the server writes."""
    for address, kinds in (*taken.items(), (None, sent)):
        for kind in kinds:
            [reference], named = msgspec.json.schema_components([kind], ref_template="{name}")
            schema, config = named[reference["$ref"]], kind.__struct_config__
            if not address and not config.omit_defaults:
                # A field with a default is optional to a reader, but it is always written.
                schema["required"] = list(schema["properties"])
            subject = f"{address} frame {config.tag}" if address else f"frame {config.tag}"
            yield f"{subject}: exists"
            yield from schemas.about(subject, schema, named, client_sends=bool(address))


def _frames_taken_by(consumer):
    return get_args(accepted := consumer.reader._decoder.type) or [accepted]


def _subclasses(base):
    for child in base.__subclasses__():
        if child.__module__.startswith("games."):
            yield from (child, *_subclasses(child))


def _found_in_the_source():
    root = Path(games.__file__).parents[1]
    source = "".join(
        f.read_text() for p in ("games", "harpsite") for f in root.glob(f"{p}/**/*.py")
    )
    for status, code in re.findall(r'\(\s*([45]\d\d),\s+"(\w+)"', source):
        if code not in _UNSENT:
            yield f"refusal {code}: has status {status}"
    # A full queue's refusal is always a 429.
    for code in re.findall(r'\bcode(?:=|: str = )"(\w+)"', source):
        yield f"refusal {code}: has status 429"
    # These frames have no class. Each is one of the API's answers, and has that one's fields.
    yield from (f"frame {tag}: exists" for tag in re.findall(r'encode_as\(\s*"(\w+)"', source))
