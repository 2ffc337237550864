"""Writes the browser's JSDoc types from the server's socket frames and API routes.

Run `npm run types` after changing either. Descriptions are left out and types are sorted by name,
so rewording or moving a class does not change the file.

openapi-typescript would cover only the routes, and needs the compiler API that TypeScript 7 lacks.
"""

import importlib
import json
import os
import pkgutil
import re
from pathlib import Path
from typing import get_args

import django
import msgspec
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

TYPES_FILE = Path(__file__).parents[2] / "games" / "static" / "js" / "net" / "types.js"
HEADER = "// Generated from the server's frames and API schemas by `npm run types`. Do not edit."
# The frames that `encode_as` makes from an API answer, and so have no struct of their own.
MODEL_FRAMES = {name.lower(): name for name in ("Activity", "Lobby", "Race", "Stream")}
MODEL_FRAMES |= {"tournament": "TournamentDetails", "standings": "Standings", "leaders": "Leaders"}
SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def subclasses(base):
    """Every subclass that the `games` package defines."""
    found = {one for child in base.__subclasses__() for one in (child, *subclasses(child))}
    return {one for one in found if one.__module__.startswith("games.")}


def server_schemas():
    """The JSON Schemas of what the server sends, and of the frames that it takes, by class name."""
    for module in pkgutil.walk_packages(importlib.import_module("games").__path__, "games."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    # These can only be imported once Django is set up.
    from games.core.terms.values import Terms
    from games.runtime.live.consumer import LiveConsumer
    from games.runtime.live.frames import Frame

    accepted = [consumer.reader._decoder.type for consumer in subclasses(LiveConsumer)]
    from_clients = {frame for union in accepted for frame in get_args(union) or [union]}
    _, structs = msgspec.json.schema_components(list(subclasses(Frame) - from_clients))
    requests = {Terms, *subclasses(Terms)}
    requests |= {model for model in subclasses(BaseModel) if model.__name__.endswith("In")}
    answers = subclasses(BaseModel) - requests
    _, models = models_json_schema([(model, "serialization") for model in answers])
    _, taken = msgspec.json.schema_components(list(from_clients))
    return structs | models["$defs"], taken


def type_of(schema, schemas):
    """A JSON Schema as a TypeScript type. An object is referred to by name."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        is_object = "properties" in schemas[name]
        return name.removesuffix("Out") if is_object else type_of(schemas[name], schemas)
    if "allOf" in schema:
        return type_of(schema["allOf"][0], schemas)
    if "const" in schema:
        return json.dumps(schema["const"])
    if "anyOf" in schema:
        options = dict.fromkeys(type_of(option, schemas) for option in schema["anyOf"])
        return " | ".join(sorted(options, key=lambda option: option == "null"))
    if "enum" in schema:
        return " | ".join(map(json.dumps, sorted(schema["enum"])))
    if "prefixItems" in schema:
        return f"[{', '.join(type_of(item, schemas) for item in schema['prefixItems'])}]"
    if schema["type"] == "array":
        item = type_of(schema["items"], schemas)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if schema["type"] == "object":
        values = schema.get("additionalProperties", True)
        return f"{{ [key: string]: {'unknown' if values is True else type_of(values, schemas)} }}"
    return "null" if schema["type"] == "null" else SCALARS[schema["type"]]


def fields_of(schema, schemas):
    """The fields of an object that the browser sends, each as `name: type` or `name?: type`."""
    required = {"type", *schema.get("required", ())}
    return [
        f"{key}{'' if key in required else '?'}: {type_of(field, schemas)}"
        for key, field in schema["properties"].items()
    ]


def routes():
    """A line for each route, with the fields that it takes and the answer that it gives."""
    from harpsite.api import api

    document = json.loads(json.dumps(api.get_openapi_schema(path_prefix="")))
    schemas = document["components"]["schemas"]
    for path, operations in sorted(document["paths"].items()):
        for method, operation in sorted(operations.items()):
            takes = [f"{name}: string" for name in re.findall(r"{(\w+)}", path)]
            for name in re.findall(r'schemas/(\w+)"', json.dumps(operation.get("requestBody")))[:1]:
                takes += fields_of(schemas[name], schemas)
            # A choice comes from a form or a button as any value, and the server checks it.
            fields = re.sub(r'"[^"]*"( \| "[^"]*")*', "string", ", ".join(takes))
            fields = re.sub(r"\d+( \| \d+)+", "number", fields)
            answer = operation["responses"]["200"]["content"]["application/json"]["schema"]
            taken = f"{{ {fields} }}" if fields else "undefined"
            yield f'  "{method.upper()} {path}": [{taken}, {type_of(answer, schemas)}],'


def types_text():
    schemas, taken = server_schemas()
    typedefs = {}
    for tag, model in MODEL_FRAMES.items():
        name = f"{tag.title()}Frame"
        typedefs[name] = [f'@typedef {{{model} & {{ type: "{tag}" }}}} {name}']
    for name, schema in schemas.items():
        if fields := schema.get("properties"):
            tag = fields.get("type", {}).get("enum")
            name = f"{tag[0].title()}Frame" if tag else name.removesuffix("Out")
            assert name not in typedefs, f"Two of the server's types would both be called {name}."
            typedefs[name] = [f"@typedef {{object}} {name}"] + [
                f"@property {{{type_of(field, schemas)}}} {key}" for key, field in fields.items()
            ]
    frames = [f"  | {name}" for name in sorted(typedefs) if name.endswith("Frame")]
    typedefs["Frame"] = ["@typedef {(", *frames, ")} Frame"]
    sent = [f"  | {{ {', '.join(fields_of(taken[name], taken))} }}" for name in sorted(taken)]
    typedefs["SentFrame"] = ["@typedef {(", *sent, ")} SentFrame"]
    typedefs["Routes"] = ["@typedef {{", *routes(), "}} Routes"]
    comments = ["\n * ".join(["/**", *typedefs[name]]) + "\n */" for name in sorted(typedefs)]
    return "\n\n".join([HEADER, *comments, "export {};\n"])


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    TYPES_FILE.write_text(types_text())
