"""Every refusal of the API, whoever raises it, in one shape."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.engine import BadRecord
from games.runtime.refusals import Refusal
from harpsite.page_errors import DATABASE_FAULTS, unavailable
from harpsite.serving.listening import TOO_LARGE


def install(api: NinjaAPI) -> None:
    @api.exception_handler(Refusal)
    def refused(request: HttpRequest, error: Refusal) -> HttpResponse:
        response = _problem(error.status, error.code, error.message)
        if error.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            response["Retry-After"] = error.wait_seconds
        return response

    def database_away(request: HttpRequest, error: Exception) -> HttpResponse:
        return refused(request, unavailable(error))

    for fault in DATABASE_FAULTS:
        api.exception_handler(fault)(database_away)

    @api.exception_handler(RequestDataTooBig)
    def too_large(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
        return HttpResponse(TOO_LARGE, status=413, content_type="application/json")

    @api.exception_handler(BadRecord)
    def bad_record(request: HttpRequest, error: BadRecord) -> HttpResponse:
        message = str(error)
        if error.move:
            message = gettext("Move %(number)s: %(fault)s") % {"number": error.move, "fault": error}
        return JsonResponse(
            {"code": "bad_record", "message": message, "move": error.move}, status=422
        )

    @api.exception_handler(AuthenticationError)
    def unauthenticated(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
        message = gettext(
            "Send “Authorization: Bearer TOKEN” or a login cookie. "
            "POST /api/v1/guests gives a token."
        )
        return _problem(401, "unauthenticated", message)

    @api.exception_handler(HttpError)
    def unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
        return _problem(error.status_code, "malformed", gettext("The body is not JSON."))

    @api.exception_handler(ValidationError)
    def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
        return _problem(422, "invalid", _describe(error.errors[0]))


class JsonErrorsMiddleware(MiddlewareMixin):
    """Covers what Django refuses before the API sees it: no such route, method or size."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_json = response.get("Content-Type", "").startswith("application/json")
        if not request.path.startswith("/api/") or is_json or response.status_code // 100 != 4:
            return response
        status = HTTPStatus(response.status_code)
        problem = _problem(status, status.name.lower(), f"{status.description}.")
        if "Allow" in response:
            problem["Allow"] = response["Allow"]
        return problem


def _problem(status: int, code: str, message: str) -> JsonResponse:
    response = JsonResponse({"code": code, "message": message}, status=status)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _describe(fault: Mapping[str, Any]) -> str:
    # A location is the part of the request, the argument's name, and then the field.
    location = fault["loc"]
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if location[0] == "body" and len(location) < 3:
        return gettext("The body must be a JSON object.")
    return f"{location[2] if location[0] == 'body' else location[-1]}: {fault['msg']}."
