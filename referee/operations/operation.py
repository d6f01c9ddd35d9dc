"""A POST route as data, so that HTTP, a batch, the command and the contract agree."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from marshmallow import ValidationError

from referee._schemas import Record, instance, nearest, quoted
from referee.core.errors import BadInput
from referee.core.messages import ENGLISH, Language
from referee.operations import problems, scheduling
from referee.operations.json_input import nesting_problem
from referee.operations.problems import Problem, problem_at


@dataclass(frozen=True, kw_only=True)
class Operation:
    path: str
    tag: str
    summary: str
    description: str
    request: type[Record]
    answer: type[Record]
    # Takes the request's loaded fields, and gives what `to_json` is to write.
    handler: Callable[..., Any]
    # A list in the request whose length is a limit of the service: past it comes 413, not 422.
    limit: tuple[str, int] | None = None
    # Whether the handler words part of its answer itself, and so also takes `language`.
    takes_language: bool = False
    # Whether it makes moves of its own, which its answer lists as `moves`.
    makes_moves: bool = False
    # Whether the query may give Skull King's options, for a body that has none.
    options_in_query: bool = False

    def size_of(self, body: Any) -> int:
        """The length of the list that `limit` names."""
        items = body.get(self.limit[0]) if self.limit and type(body) is dict else None
        return len(items) if type(items) is list else 0

    def run(self, body: Any, language: Language = ENGLISH) -> Any:
        """The answer to a parsed JSON body. Raises `Problem`."""
        if self.limit and (size := self.size_of(body)) > self.limit[1]:
            name, most = self.limit
            raise problem_at(413, f"/{name}", f"The limit is {most:,} {name}, not {size:,}.")
        try:
            fields = instance(self.request).parse(body)
            scheduling.yield_to_other_requests()
            if self.takes_language:
                fields["language"] = language
            return self.handler(**fields)
        except ValidationError as error:
            raise nesting_problem(body) or problems.from_validation(error) from None
        except BadInput as error:
            raise problems.from_bad_input(error) from None


def operation_at(path: str, operations: Mapping[str, Operation]) -> Operation:
    if path not in operations:
        raise Problem(404, f"There is no POST route {quoted(path)}.{nearest(path, operations)}")
    return operations[path]
