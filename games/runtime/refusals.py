"""The exceptions by which a service refuses a request.

A refusal becomes a 4xx answer in the API, an error page on the site, or a socket's close code.
"""

from pydantic import BaseModel


class Refusal(Exception):
    def __init__(self, status: int, code: str, message: str, *, wait_seconds: int = 5) -> None:
        """`message` is already translated. `wait_seconds` says when to try again, on a 429."""
        super().__init__(message)
        self.wait_seconds = wait_seconds
        self.status = status
        self.code = code
        self.message = message


class NotFound(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__(404, "not_found", message)


class Problem(BaseModel):
    """Why a request was refused: a `code` for programs and a `message` for people."""

    code: str
    message: str


def answers(success: object) -> dict[object, object]:
    """An API route's `response`: what it gives if all is well, and a `Problem` if not."""
    return {200: success, frozenset({400, 401, 403, 404, 409, 413, 422, 429}): Problem}
