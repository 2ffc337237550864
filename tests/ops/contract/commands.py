"""Harp's own commands: the arguments that each takes, and what it assumes without them."""

from argparse import ArgumentParser, ArgumentTypeError
from itertools import combinations

from django.core.management import get_commands, load_command_class

# An argument's type is described by which of these it takes, as its function's name is private.
_SAMPLES = ("2", "0.5", "word")
_MANY = 99
_COUNTS = {None: (1, 1), "?": (0, 1), "*": (0, _MANY), "+": (1, _MANY)}


def parsers():
    """Each command's parser, without the flags that Django adds to every command."""
    for name, app in get_commands().items():
        if app.partition(".")[0] in ("harpsite", "games"):
            load_command_class(app, name).add_arguments(parser := ArgumentParser(add_help=False))
            yield name, parser


def describe():
    return {name: describe_parser(parser) for name, parser in parsers()}


def describe_parser(parser):
    # Argparse has no public way to list what a parser holds.
    positional = [action for action in parser._actions if not action.option_strings]
    arguments = {f"argument {n}": _argument(action) for n, action in enumerate(positional, 1)}
    for action in parser._actions:
        arguments |= dict.fromkeys(action.option_strings, _argument(action))
    exclusive = [
        sorted(pair)
        for group in parser._mutually_exclusive_groups
        for pair in combinations([a.option_strings[-1] for a in group._group_actions], 2)
    ]
    return {"arguments": arguments, "exclusive": exclusive}


def _argument(action):
    fewest, most = _COUNTS.get(action.nargs, (action.nargs, action.nargs))
    return {
        "required": action.required if action.option_strings else fewest > 0,
        "values": [fewest, most],
        "takes": [*map(str, action.choices or ())] or _samples_taken_by(action.type or str),
        "default": repr(action.default),
    }


def _samples_taken_by(convert):
    taken = []
    for sample in _SAMPLES:
        try:
            convert(sample)
        except (ValueError, ArgumentTypeError):
            continue
        taken.append(sample)
    return taken


def breaks(released, current):
    for command, old in released.items():
        if command not in current:
            yield f"harpsite {command} is gone"
        else:
            yield from (f"harpsite {command}: {f}" for f in _parser_breaks(old, current[command]))


def _parser_breaks(released, current):
    before, now = released["arguments"], current["arguments"]
    for name, old in before.items():
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        if new["values"][0] > old["values"][0] or new["values"][1] < old["values"][1]:
            yield f"{name} takes a different number of values"
        # A list of choices may give way to free text.
        if "word" not in new["takes"]:
            yield from (f"{name} refuses {t}" for t in old["takes"] if t not in new["takes"])
        if not old["required"] and new["default"] != old["default"]:
            yield f"{name} no longer defaults to {old['default']}"
    for name, new in now.items():
        if new["required"] and not before.get(name, {}).get("required"):
            yield f"{name} is newly required"
    for pair in current["exclusive"]:
        if pair not in released["exclusive"] and all(flag in before for flag in pair):
            yield f"{' and '.join(pair)} can no longer go together"
