"""Facts about the public Python names.

They are read from live objects. Griffe reads source, and so misses the constructors of the named
tuples and structs that most of these classes are.
"""

import inspect
from contextlib import suppress
from typing import Literal, get_args, get_origin

from games import engine, solver

# A game's chain of earlier moves is a field of its tuple, but the manual does not offer it.
_UNDOCUMENTED = "latest"


def facts():
    for package in (engine, solver):
        for name in package.__all__:
            yield from about(f"{package.__name__}.{name}", getattr(package, name))


def about(path, thing):
    yield f"{path}: exists"
    if get_origin(thing) is Literal:
        yield from (f"{path}: may be {value!r}" for value in get_args(thing))
    elif inspect.isroutine(thing):
        yield from _calling(path, thing)
    elif inspect.isclass(thing):
        yield from _calling(path, thing)
        yield from (f"{path}: is a {b.__name__}" for b in thing.__mro__ if issubclass(b, Exception))
        own = [base for base in thing.__mro__ if base.__module__.startswith(("games", "tests"))]
        for name in {n for base in own for n in (*vars(base), *inspect.get_annotations(base))}:
            if not name.startswith("_") and name != _UNDOCUMENTED:
                member = getattr(thing, name, None)
                is_method = inspect.isfunction(member) or inspect.ismethod(member)
                yield f"{path}.{name}: is {'a method' if is_method else 'an attribute'}"
                yield from _calling(f"{path}.{name}", member) if is_method else ()


def _calling(path, function):
    with suppress(ValueError):  # An exception without its own `__init__` has no signature.
        for index, (name, each) in enumerate(inspect.signature(function).parameters.items()):
            if name == _UNDOCUMENTED or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                continue
            if each.kind is not each.KEYWORD_ONLY:
                yield f"{path}: takes {name} at {index}"
            if each.kind is not each.POSITIONAL_ONLY:
                yield f"{path}: takes {name} by name"
            if each.default is each.empty:
                yield f"{path}! needs {name}"
            else:
                default = getattr(each.default, "__name__", each.default)
                yield f"{path}: {name} defaults to {default!r}"
