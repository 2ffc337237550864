"""Compares two JSON Schemas, for the API and the sockets alike.

What a client sends may come to allow more, and what it receives may come to allow less. Fields may
be added to either. So may the values of an enum, but none may go.
"""

_PROSE = ("title", "description", "examples")
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_ANY = "any"
_TYPE_NAMES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def without_prose(schema):
    """`schema` without the words that are meant for people, which may change."""
    if isinstance(schema, list):
        return [without_prose(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: {name: without_prose(field) for name, field in value.items()}
        if key == "properties"
        else without_prose(value)
        for key, value in schema.items()
        if key not in _PROSE
    }


class Comparison:
    """Takes each version's named schemas, and whether the client sends what is compared."""

    def __init__(self, released_schemas, current_schemas, *, client_sends):
        self._released, self._current = released_schemas, current_schemas
        self._client_sends = client_sends

    def breaks(self, where, old, new):
        before, now = _alternatives(old, self._released), _alternatives(new, self._current)
        if self._client_sends:
            for one in before:
                fitting = [(one, other) for other in now if _covers(other, one)]
                yield from self._best_of(where, fitting, f"no longer takes {_type(one)}")
        else:
            for one in now:
                fitting = [(other, one) for other in before if _covers(other, one)]
                yield from self._best_of(where, fitting, f"may now be {_type(one)}")

    def _best_of(self, where, pairs, if_none):
        """The faults of the pair that has fewest, since one compatible alternative is enough."""
        faults = [list(self._same_type_breaks(where, old, new)) for old, new in pairs]
        return min(faults, key=len, default=[f"{where} {if_none}"])

    def _same_type_breaks(self, where, old, new):
        yield from (f"{where} {fault}" for fault in self._value_breaks(old, new))
        yield from self._field_breaks(where, old, new)
        for key in ("items", "additionalProperties"):
            inner = [schema.get(key, True) for schema in (old, new)]
            if False not in inner and inner != [True, True]:
                yield from self.breaks(f"{where}[]", *inner)
        items = zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False)
        for index, pair in enumerate(items):
            yield from self.breaks(f"{where}[{index}]", *pair)

    def _value_breaks(self, old, new):
        if "enum" in old and "enum" in new:
            yield from (f"has lost {value!r}" for value in old["enum"] if value not in new["enum"])
        # Every value that `narrow` allows must be one that `wide` allows.
        narrow, wide = (old, new) if self._client_sends else (new, old)
        if "enum" in wide and "enum" not in narrow:
            yield "has changed its enum"
        for key in ("format", "pattern"):
            if key in wide and wide[key] != narrow.get(key):
                yield f"has changed its {key}"
        for keys, sign in ((_LOWER_BOUNDS, 1), (_UPPER_BOUNDS, -1)):
            for key in keys:
                if key in wide and (key not in narrow or sign * narrow[key] < sign * wide[key]):
                    yield f"has changed its {key}"

    def _field_breaks(self, where, old, new):
        before, now = old.get("properties", {}), new.get("properties", {})
        for name, field in before.items():
            if name not in now:
                yield f"{where}.{name} is gone"
                continue
            yield from self.breaks(f"{where}.{name}", field, now[name])
            default = field.get("default")
            is_optional = self._client_sends and name not in old.get("required", ())
            if is_optional and now[name].get("default") != default:
                yield f"{where}.{name} no longer defaults to {default!r}"
        was_required, is_required = {*old.get("required", ())}, {*new.get("required", ())}
        if not self._client_sends:
            for name in sorted((was_required - is_required) & now.keys()):
                yield f"{where}.{name} may now be left out"
            return
        for name in sorted(is_required - was_required):
            yield f"{where}.{name} is newly required"
        was_closed, is_closed = (s.get("additionalProperties") is False for s in (old, new))
        if is_closed and not was_closed:
            yield f"{where} now refuses unknown fields"


def _alternatives(schema, named):
    """The plain schemas of a union, with references followed, so that names do not matter."""
    if schema is True:
        return [{}]
    if "$ref" in schema:
        return _alternatives(named[schema["$ref"].rpartition("/")[2]], named)
    if "allOf" in schema:
        [wrapped] = schema["allOf"]  # It only wraps a reference. A true intersection raises here.
        return _alternatives(wrapped, named)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [plain for option in union for plain in _alternatives(option, named)]
    return [{**schema, "enum": [schema["const"]]} if "const" in schema else schema]


def _type(schema):
    if "type" not in schema and "enum" in schema:
        return _TYPE_NAMES[type(schema["enum"][0])]
    return schema.get("type", _ANY)


def _covers(wide, narrow):
    types = _type(wide), _type(narrow)
    return types[0] in (_ANY, types[1]) or types == ("number", "integer")
