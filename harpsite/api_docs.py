"""The API's reference page, rendered from its OpenAPI document.

The stock viewers need inline styles, which our Content Security Policy forbids.
"""

import inspect
from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

Json = dict[str, Any]


class ReferencePage(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        document = api.get_openapi_schema()
        sections = defaultdict(list)
        for path, operations in document["paths"].items():
            for method, operation in operations.items():
                sections[operation["tags"][0]].append(_operation(method, path, operation))
        context = {
            "info": document["info"],
            "document_url": self.get_openapi_url(api, kwargs),
            "sections": dict(sections),
            "shapes": [_shape(*item) for item in document["components"]["schemas"].items()],
        }
        return render(request, "site/api.html", context)


def _operation(method: str, path: str, operation: Json) -> Json:
    return {
        "method": method.upper(),
        "path": path,
        "description": _prose(operation),
        "needs_player": bool(operation.get("security")),
        "body": _type_in(operation.get("requestBody")),
        "answer": _type_in(operation["responses"][200]),
    }


def _shape(name: str, schema: Json) -> Json:
    fields = [
        {
            "name": field,
            "type": _type_of(details),
            "required": field in schema.get("required", ()),
            "description": _prose(details),
        }
        for field, details in schema.get("properties", {}).items()
    ]
    values = None if fields else _type_of(schema)
    return {"name": name, "description": _prose(schema), "fields": fields, "values": values}


def _type_in(message: Json | None) -> str | None:
    return _type_of(message["content"]["application/json"]["schema"]) if message else None


def _type_of(schema: Json) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if choices := schema.get("anyOf") or schema.get("allOf"):
        return " or ".join(map(_type_of, choices))
    if "enum" in schema or "const" in schema:
        return " or ".join(f'"{value}"' for value in schema.get("enum") or [schema["const"]])
    if "items" in schema:
        return f"list of {_type_of(schema['items'])}"
    if "maximum" in schema:
        return f"{schema['minimum']:g} to {schema['maximum']:g}"
    return str(schema.get("format") or schema["type"])


def _prose(item: Json) -> SafeString:
    """Escape a description, and mark up its backticked parts as code."""
    parts = escape(inspect.cleandoc(item.get("description", ""))).split("`")
    return mark_safe("".join(f"<code>{p}</code>" if n % 2 else p for n, p in enumerate(parts)))
