"""The base class of the API's answers that describe a stored object."""

from typing import Self

from pydantic import BaseModel


class Answer(BaseModel):
    @classmethod
    def read(cls, source: object, /, **given: object) -> Self:
        """Each field that is not `given` is the attribute of `source` that has its name."""
        found = {name: getattr(source, name) for name in cls.model_fields if name not in given}
        return cls.model_validate(found | given)
