"""Prints the contract of the installed code, as a release stores it in `contract.json`."""

import json
import os

import django

from tests.ops.contract import describe

WIDTH = 200


def as_text(value, indent=""):
    """JSON with each short object on one line, so that the file is easy to read and to search."""
    text = json.dumps(value, sort_keys=True)
    if not isinstance(value, dict) or len(text) <= WIDTH:
        return text
    inner = f"{indent} "
    lines = (f"{inner}{json.dumps(key)}: {as_text(value[key], inner)}" for key in sorted(value))
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
print(as_text(describe()))
