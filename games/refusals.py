"""How a service says no. The API turns a refusal into a 4xx, and a socket into a close code."""

from pydantic import BaseModel


class Refusal(Exception):
    def __init__(self, status: int, code: str, message: str, *, wait_seconds: int = 5) -> None:
        """`wait_seconds` is for a refusal that time will lift."""
        super().__init__(message)
        self.wait_seconds = wait_seconds
        self.status = status
        self.code = code
        self.message = message


class NotFound(Refusal):
    def __init__(self, what: str) -> None:
        super().__init__(404, "not_found", f"There is no such {what}.")


class Problem(BaseModel):
    """Why a request was refused: a `code` for programs and a `message` for people."""

    code: str
    message: str


def answers(success: object) -> dict[object, object]:
    """An API route's `response`: what it gives if all is well, and a `Problem` if not."""
    return {200: success, frozenset({400, 401, 403, 404, 409, 413, 422, 429}): Problem}
