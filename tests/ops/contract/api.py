"""The JSON API, from its OpenAPI document: what each operation takes, and what it answers."""

import json

from django.test import Client

from tests.ops.contract.schemas import Comparison, without_prose


def served_document():
    return Client().get("/api/v1/openapi.json", HTTP_HOST="localhost").json()


def describe():
    return describe_document(served_document())


def describe_document(document):
    schemas = document["components"]["schemas"]
    return {
        "schemas": {name: without_prose(schema) for name, schema in schemas.items()},
        "operations": {
            f"{method.upper()} {path}": _operation(operation)
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        },
    }


def _operation(operation):
    # The parameters and the body are described as the fields of one object.
    inputs = {f"{p['in']} {p['name']}": p for p in operation.get("parameters", ())}
    if body := operation.get("requestBody"):
        # A body's own default only repeats those of its fields, and grows when one is added.
        schema = {key: value for key, value in _json_in(body).items() if key != "default"}
        inputs["body"] = {"schema": schema, "required": body.get("required")}
    request = {
        "type": "object",
        "properties": {name: without_prose(part["schema"]) for name, part in inputs.items()},
        "required": [name for name, part in inputs.items() if part.get("required")],
    }
    statuses_by_schema = {}
    for status, answer in sorted(operation["responses"].items()):
        statuses_by_schema.setdefault(json.dumps(_json_in(answer)), []).append(str(status))
    return {
        "credentials": sorted(name for way in operation.get("security", ()) for name in way),
        "request": request,
        "answers": {" ".join(s): json.loads(schema) for schema, s in statuses_by_schema.items()},
    }


def _json_in(message):
    return without_prose(message.get("content", {}).get("application/json", {}).get("schema", {}))


def breaks(released, current):
    requests = Comparison(released["schemas"], current["schemas"], client_sends=True)
    answers = Comparison(released["schemas"], current["schemas"], client_sends=False)
    for name, old in released["operations"].items():
        if (new := current["operations"].get(name)) is None:
            yield f"{name} is gone"
            continue
        before, now = set(old["credentials"]), set(new["credentials"])
        if now and not (before and before <= now):
            yield f"{name} needs other credentials"
        yield from requests.breaks(f"{name} request", old["request"], new["request"])
        given = {s: schema for group, schema in new["answers"].items() for s in group.split()}
        for group, schema in old["answers"].items():
            for status in group.split():
                if status in given:
                    yield from answers.breaks(f"{name} {status}", schema, given[status])
                elif status.startswith("2"):
                    yield f"{name} no longer answers {status}"
