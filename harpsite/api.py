"""The JSON API under `/api/v1`."""

from typing import Any

from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from ninja.operation import Operation

from games.runtime.gathering import gather
from harpsite import api_errors, api_fields


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Generated clients name their methods by it, so it must not change when a module moves."""
        return operation.view_func.__name__

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        document = super().get_openapi_schema(**options)
        api_fields.describe(document)
        return document


api = _Api(
    title="Harp API",
    version="1",
    description=(
        "Make a guest, open a play or a race, then send moves over its WebSocket. Send "
        "`Authorization: Bearer TOKEN`, or the login cookie with an `X-CSRFToken` header. "
        "A refusal is a 4xx with a `Problem` as its body."
    ),
    urls_namespace="api",
)
api_errors.install(api)
for router in gather("api", "router"):
    api.add_router("", router)
