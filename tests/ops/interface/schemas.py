"""Facts about a JSON Schema, for the API and the sockets alike.

What a client sends may come to allow more, and what it receives may come to allow less. Fields may
be added to either. So may the values of an enum, but none may go.

The OpenAPI differs on npm either refuse version 3.1, or pass a field that has been removed.
"""

_LIMITS = ("format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_LIMITS += ("minLength", "maxLength", "minItems", "maxItems")


def about(subject, schema, named, *, client_sends, keeps_names=False):
    """`keeps_names` makes the schemas' names public, as generated clients use those of the API."""
    allows, limits = ":!" if client_sends else "!:"

    def walk(subject, schema):
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            if keeps_names:
                yield f"{subject}{allows} may be {name}"
                subject = f"{'sent' if client_sends else 'received'} {name}"
            yield from walk(subject, named[name])
        elif options := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            for option in options:
                yield from walk(subject, option)
        else:
            yield from plain(subject, schema)

    def plain(subject, schema):
        yield f"{subject}{allows} may be {schema.get('type', 'any type')}"
        if values := [schema["const"]] if "const" in schema else schema.get("enum"):
            yield f"{subject}{limits} is an enum"
            yield from (f"{subject}: may be {value!r}" for value in values)
        yield from (
            f"{subject}{limits} has {key} {schema[key]}" for key in _LIMITS if key in schema
        )
        yield from (f"{subject}{limits} needs {name}" for name in schema.get("required", ()))
        if schema.get("additionalProperties") is False:
            yield f"{subject}{limits} has no other field"
        for name, field in schema.get("properties", {}).items():
            yield from walk(f"{subject}.{name}", field)
            if client_sends and name not in schema.get("required", ()):
                yield f"{subject}.{name}: defaults to {field.get('default')!r}"
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                yield from walk(f"{subject}[]", schema[key])
        for index, item in enumerate(schema.get("prefixItems", ())):
            yield from walk(f"{subject}[{index}]", item)

    return walk(subject, schema)
