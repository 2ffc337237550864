"""The sockets: the frames that each one takes, the frames that they send, and the close codes."""

import re
from pathlib import Path
from typing import get_args

import msgspec

from tests.ops.contract import routes
from tests.ops.contract.schemas import Comparison, without_prose


def frame_classes():
    """Every frame of the site's own, however deep its class lies under `Frame`."""
    from games.runtime.live.frames import Frame

    routes.sockets()  # The consumers import every frame.
    found, waiting = [], [Frame]
    while waiting:
        subclasses = waiting.pop().__subclasses__()
        waiting += subclasses
        found += [kind for kind in subclasses if kind.__module__.startswith(("games", "harpsite"))]
    return found


def describe():
    from games.runtime.live import close_codes

    taken = {address: _taken_by(app.consumer_class) for address, _, app in routes.sockets()}
    from_clients = {kind for kinds in taken.values() for kind in kinds}
    described = describe_frames(taken, [k for k in frame_classes() if k not in from_clients])
    # These have no class. Each is one of the API's answers, whose fields `api.py` describes.
    described["sent"] |= {tag: {} for tag in _tags_of_api_answers()}
    codes = {value for name, value in vars(close_codes).items() if name.isupper()}
    # A refusal's status becomes a close code, and 409 is the only one that has no constant.
    return {**described, "close codes": sorted({*codes, close_codes.for_status(409)})}


def _taken_by(consumer):
    [decoder] = (v for v in vars(consumer.reader).values() if isinstance(v, msgspec.json.Decoder))
    return get_args(decoder.type) or (decoder.type,)


def _tags_of_api_answers():
    import games

    for file in Path(games.__file__).parent.rglob("*.py"):
        yield from re.findall(r'encode_as\(\s*"(\w+)"', file.read_text())


def describe_frames(taken, sent):
    """`taken` has the classes that each address reads, and `sent` those that the server writes."""
    kinds = list(dict.fromkeys([*sent, *(kind for some in taken.values() for kind in some)]))
    references, schemas = msgspec.json.schema_components(kinds)
    reference = dict(zip(kinds, references, strict=True))
    for kind in sent:
        if not kind.__struct_config__.omit_defaults:
            # A field with a default is optional to a reader, but it is always written.
            schema = schemas[reference[kind]["$ref"].rpartition("/")[2]]
            schema["required"] = sorted(schema["properties"])

    def by_tag(some):
        return {kind.__struct_config__.tag: reference[kind] for kind in some}

    return {
        "schemas": {name: without_prose(schema) for name, schema in schemas.items()},
        "taken": {address: by_tag(some) for address, some in taken.items()},
        "sent": by_tag(sent),
    }


def breaks(released, current):
    schemas = released["schemas"], current["schemas"]
    for address, frames in released["taken"].items():
        now = current["taken"].get(address, {})
        yield from _frame_breaks(address, frames, now, Comparison(*schemas, client_sends=True))
    sent = released["sent"], current["sent"]
    yield from _frame_breaks("The server's", *sent, Comparison(*schemas, client_sends=False))
    for code in released.get("close codes", ()):
        if code not in current["close codes"]:
            yield f"Close code {code} is gone"


def _frame_breaks(whose, released, current, comparison):
    for tag, old in released.items():
        if tag in current:
            yield from comparison.breaks(f"{whose} frame {tag}", old, current[tag])
        else:
            yield f"{whose} frame {tag} is gone"
