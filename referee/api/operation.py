"""A POST route apart from HTTP, so that Flask, a batch and the command all run the same thing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError

from referee.api import problems
from referee.api.body import nesting_problem
from referee.api.wiring import schemas
from referee.core.errors import BadInput

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Operation:
    path: str
    tag: str
    summary: str
    description: str
    request: type[schemas.record.Record]
    answer: type[schemas.record.Record]
    # Takes the request's loaded fields, and gives what orjson is to write.
    handler: Callable[..., Any]
    # A list in the request whose length is a limit of the service: past it comes 413, not 422.
    limit: tuple[str, int] | None = None

    def size_of(self, body: Any) -> int:
        items = body.get(self.limit[0]) if self.limit and type(body) is dict else None
        return len(items) if type(items) is list else 0

    def run(self, body: Any) -> Any:
        """The answer to a parsed JSON body. Raises `Problem`."""
        if self.limit and (size := self.size_of(body)) > self.limit[1]:
            name, most = self.limit
            raise problems.at(413, f"/{name}", f"The limit is {most:,} {name}, not {size:,}.")
        try:
            return self.handler(**schemas.record.instance(self.request).parse(body))
        except ValidationError as error:
            raise nesting_problem(body) or problems.from_validation(error) from None
        except BadInput as error:
            raise problems.from_bad_input(error) from None
