"""What a view is, and a GET route as data, so that Flask and the contract agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from flask import Request

from referee._schemas import Json, Record
from referee.api.body import JSON
from referee.core.messages import Language


class Reply(NamedTuple):
    content: bytes
    content_type: str = JSON
    # A request header, other than Accept-Language, that the answer depends on.
    varies_with: str = ""


# Takes the request and the language that it asks for. Raises `Problem`.
View = Callable[[Request, Language], Reply]


@dataclass(frozen=True, kw_only=True)
class Resource:
    path: str
    tag: str
    summary: str
    description: str
    view: View
    # The rest is for the contract. `schema` is a `Record` class or JSON Schema.
    content_type: str = JSON
    schema: type[Record] | Json
    example: Callable[[], Any]
    # The query, as OpenAPI's parameter objects. A route with one may answer 422.
    parameters: Sequence[Json] = ()
