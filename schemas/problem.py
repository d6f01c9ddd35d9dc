"""The answer to anything that cannot be ruled on."""

from .fields import Integer, List, Text
from .record import Nested, Record
from .sheet import SkullKingLayout


class ProblemError(Record):
    """One fault in a request."""

    pointer = Text("A JSON Pointer into the request. Empty for all of it.", required=True)
    message = Text(required=True)
    row = Integer("For a file: the row of the fault, from 1.")
    column = Text("For a file: the column of the fault.")


class Problem(Record):
    """An RFC 9457 problem. An illegal move is not one: it is a ruling."""

    type = Text("Always `about:blank`. Tell problems apart by `code`.", required=True)
    title = Text("The name of the HTTP status.", required=True)
    status = Integer(required=True)
    detail = Text("What is wrong, with the first of `errors`.", required=True)
    code = Text(
        "Stable: `malformed-body` (400), `not-found` (404), `method-not-allowed` (405),"
        " `impossible-state` (409), `too-large` (413), `unsupported-media-type` (415),"
        " `invalid-request` (422), `internal-error` (500). Below the API: `malformed-request`"
        " (400, 417), `request-timeout` (408), `too-large` (414, 431); and from the nginx"
        " configuration `rate-limited` (429) and `unavailable` (502, 504).",
        required=True,
    )
    errors = List(Nested(ProblemError), required=True)
    layout = Nested(SkullKingLayout, "For a score sheet's file: how it was read, up to the fault.")


class Health(Record):
    """The service is up."""

    status = Text("`ok`.", required=True)
    version = Text(required=True)
