"""The public Python names: what kind of thing each is, and how it may be called."""

import inspect
from contextlib import suppress
from typing import Literal, get_args, get_origin

_POSITIONAL = ("positional_only", "positional_or_keyword")
_NAMED = ("positional_or_keyword", "keyword_only")
_VARIADIC = ("var_positional", "var_keyword")
# A game's chain of earlier moves is a field of its tuple, but the manual does not offer it.
_UNDOCUMENTED = "latest"


def describe():
    from games import engine, solver

    described = {}
    for package in (engine, solver):
        for name in package.__all__:
            described |= describe_name(f"{package.__name__}.{name}", getattr(package, name))
    return described


def describe_name(path, thing):
    """The entry for `thing` and, if it is a class, one for each public member."""
    if inspect.isfunction(thing):
        return {path: _callable("function", thing)}
    if get_origin(thing) is Literal:
        return {path: {"is": "type", "includes": sorted(get_args(thing))}}
    if not inspect.isclass(thing):
        return {path: {"is": "value"}}
    bases = sorted(base.__name__ for base in thing.__mro__[1:] if issubclass(base, Exception))
    described = {path: {**_callable("class", thing), "includes": bases}}
    for name in _member_names(thing):
        described[f"{path}.{name}"] = _member(thing, name)
    return described


def _member_names(kind):
    package = kind.__module__.partition(".")[0]
    own = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == package]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names - {_UNDOCUMENTED} if not name.startswith("_"))


def _member(kind, name):
    member = inspect.getattr_static(kind, name, None)
    if isinstance(member, classmethod | staticmethod):
        return _callable("class method", getattr(kind, name))
    if inspect.isfunction(member):
        # Bound, because a caller never passes `self`.
        return _callable("method", member.__get__(object()))
    # A caller cannot tell a field from a property.
    return {"is": "attribute"}


def _callable(kind, thing):
    described = {"is": f"async {kind}" if inspect.iscoroutinefunction(thing) else kind}
    with suppress(ValueError):  # An exception without its own `__init__` has no signature.
        parameters = inspect.signature(thing).parameters.values()
        described["parameters"] = {
            parameter.name: _parameter(index, parameter)
            for index, parameter in enumerate(parameters)
            if parameter.name != _UNDOCUMENTED
        }
    return described


def _parameter(index, parameter):
    described = {"kind": parameter.kind.name.lower()}
    if described["kind"] in _POSITIONAL:
        described["index"] = index
    if (default := parameter.default) is not parameter.empty:
        described["default"] = default.__name__ if inspect.isroutine(default) else repr(default)
    return described


def breaks(released, current):
    for path, old in released.items():
        if (new := current.get(path)) is None:
            yield f"{path} is gone"
        elif new["is"] != old["is"]:
            yield f"{path} has changed from {old['is']} to {new['is']}"
        else:
            for lost in sorted({*old.get("includes", ())} - {*new.get("includes", ())}):
                yield f"{path} has lost {lost}"
            if "parameters" in old:
                faults = _call_breaks(old["parameters"], new.get("parameters", {}))
                yield from (f"{path}: {fault}" for fault in faults)


def _call_breaks(released, current):
    matched = set()
    for name, old in released.items():
        if (new_name := _counterpart(name, old, current)) is None:
            yield f"{name} is gone"
            continue
        matched.add(new_name)
        new = current[new_name]
        if old["kind"] in _NAMED and new["kind"] not in _NAMED:
            yield f"{name} can no longer be passed by name"
        if "index" in old and new.get("index") != old["index"]:
            yield f"{name} can no longer be passed at position {old['index']}"
        if "default" in old and new.get("default") != old["default"]:
            yield f"{name} no longer defaults to {old['default']}"
    for name, new in current.items():
        if name not in matched and "default" not in new and new["kind"] not in _VARIADIC:
            yield f"{name} is new and required"


def _counterpart(name, old, current):
    """The current name of a released parameter. One that callers cannot name may be renamed."""
    if old["kind"] in _NAMED:
        return name if name in current else None
    key = "kind" if old["kind"] in _VARIADIC else "index"
    return next((other for other, new in current.items() if new.get(key) == old[key]), None)
