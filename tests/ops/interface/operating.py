"""Facts about Harp's own commands, and the environment variables that it reads."""

import os
import runpy
import tempfile
from argparse import ArgumentParser
from unittest import mock

from django.core.management import get_commands, load_command_class

from harpsite import environment, settings


def facts():
    for name, app in get_commands().items():
        if app.startswith(("harpsite", "games")):
            load_command_class(app, name).add_arguments(parser := ArgumentParser(add_help=False))
            yield from about_command(f"command {name}", parser)
    yield from _variables()


def about_command(command, parser):
    yield f"{command}: exists"
    # Argparse has no public way to list what a parser holds.
    positional = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        for name in action.option_strings or [f"argument {positional.index(action) + 1}"]:
            yield f"{command} {name}: has nargs {action.nargs} and defaults to {action.default!r}"
            yield from (f"{command} {name}: may be {choice}" for choice in action.choices or ())
            if action.choices or action.type is int:
                yield f"{command} {name}! must be {'a choice' if action.choices else 'whole'}"
            if action.required:
                yield f"{command}! needs {name}"


def _variables():
    """Runs the settings with no variable set, so one that has become required raises here."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, {"HOME": home, "HARP_SECRET_KEY": "given"}, clear=True),
        mock.patch.object(environment, "text", wraps=environment.text) as read,
    ):
        data_dir = runpy.run_path(settings.__file__)["DATA_DIR"]
    yield f"setting HARP_DATA_DIR: defaults to a folder called {data_dir.name}"
    for name, *default in (call.args for call in read.call_args_list):
        yield f"setting {name}: exists"
        yield from (f"setting {name}: defaults to {value}" for value in default if value)
