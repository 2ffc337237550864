"""How outside programs may call Harp, and what they get back: `python -m tests.ops.contract`.

`interface.py` lists the names that a release offers. This package describes each one closely
enough to tell a compatible extension from a break. Each part has two functions: `describe()` gives
JSON for the code that is installed, and `breaks(released, current)` compares two such descriptions.
"""

import json

from tests.ops.contract import api, commands, routes, signatures, sockets, variables

PARTS = {
    "python": signatures,
    "commands": commands,
    "settings": variables,
    "routes": routes,
    "api": api,
    "sockets": sockets,
}


def describe():
    # Through JSON, so that it compares equal to a description that was read from a file.
    return json.loads(json.dumps({name: part.describe() for name, part in PARTS.items()}))


def breaks(released, current):
    """A sentence for each way in which a program written against `released` could now fail."""
    return [
        fault for name in released for fault in PARTS[name].breaks(released[name], current[name])
    ]
