"""Many requests in one, which together keep to the limits of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import orjson
from marshmallow import ValidationError

from referee._schemas import MOST_MOVES, Json, batch, instance, to_json
from referee.core.messages import Language
from referee.operations import scheduling
from referee.operations.json_input import LARGEST_ANSWER
from referee.operations.operation import Operation, operation_at
from referee.operations.problems import Problem, problem_at, problem_json
from referee.operations.sheet import SHEET, lines_in

PATH = "/v1/batch"
MOST_SHEET_LINES = 36_000  # More than 8 MiB of answers holds, so it stops only sheets that fail.
# Finding and wording a fault costs more than a ruling, and one item can have dozens.
MOST_FAULTS = 1000
_LONG_ITEM = 500  # In moves or lines.
_BYTES_AROUND_AN_ITEM = len('{"status":200,"body":},')
_NO_ROOM = problem_json(
    problem_at(413, "", "This batch's answers would pass 8 MiB. Send the rest in another.")
)


class _Batch:
    def __init__(self, operations: Mapping[str, Operation], language: Language, size: int) -> None:
        self.operations = operations
        self.language = language
        self.moves_left = MOST_MOVES
        self.lines_left = MOST_SHEET_LINES
        self.faults_left = MOST_FAULTS
        # Each item has room kept for its refusal, in case its answer does not fit.
        self.bytes_left = LARGEST_ANSWER - (size + 1) * (_BYTES_AROUND_AN_ITEM + len(_NO_ROOM))

    def respond(self, item: Json) -> Json:
        if self.bytes_left >= 0:
            status, text = self._written(item)
            self.bytes_left -= len(text) - len(_NO_ROOM)
        if self.bytes_left < 0:
            status, text = 413, _NO_ROOM
        return {"status": status, "body": orjson.Fragment(text)}

    def _written(self, item: Json) -> tuple[int, bytes]:
        try:
            answer = self._answer(item)
        except Problem as problem:
            self.faults_left -= len(problem.errors)
            return problem.status, problem_json(problem, self.language)
        scheduling.yield_to_other_requests()
        # Written at once, so that a thousand rulings are never in memory as objects.
        return 200, to_json(answer, self.language)

    def _answer(self, item: Json) -> Any:
        scheduling.yield_to_other_requests()
        operation = self._operation(item)
        moves = operation.size_of(item["body"])
        self._check_moves(1 if operation.makes_moves else moves)
        lines = lines_in(item["body"]) if operation is SHEET else 0
        if lines > self.lines_left:
            left = self.lines_left
            message = f"A batch scores {MOST_SHEET_LINES:,} lines in all, and has {left:,} left."
            raise problem_at(413, "/rounds", message)
        self.moves_left -= moves
        self.lines_left -= lines
        if self.faults_left <= 0:
            _refuse_briefly_if_invalid(operation, item["body"])
        if moves + lines > _LONG_ITEM:
            operation = replace(operation, handler=partial(_yielding, operation.handler))
        answer = operation.run(item["body"], self.language)
        if operation.makes_moves:
            self._count_moves_made(len(answer["moves"]))
        return answer

    def _check_moves(self, moves: int) -> None:
        if moves > self.moves_left:
            message = (
                f"A batch makes {MOST_MOVES:,} moves in all, and has {self.moves_left:,} left."
            )
            raise problem_at(413, "/moves", message)

    def _count_moves_made(self, moves: int) -> None:
        """They are known only once they are made, so they count even if their item is refused."""
        try:
            self._check_moves(moves)
        finally:
            self.moves_left = max(self.moves_left - moves, 0)

    def _operation(self, item: Json) -> Operation:
        path = item.get("path")
        if type(path) is not str or item.keys() != {"path", "body"}:
            raise problem_at(422, "", "An item has just two fields: path, a string, and body.")
        if path == PATH:
            raise problem_at(422, "", "A batch cannot hold a batch. List its requests in this one.")
        return operation_at(path, self.operations)


def _yielding(handler: Callable[..., Any], **fields: Any) -> Any:
    """A long replay or sheet yields to other requests between its moves or rounds too."""
    lists = {
        name: scheduling.YieldingTuple(value)
        for name, value in fields.items()
        if type(value) is tuple
    }
    return handler(**fields | lists)


def _refuse_briefly_if_invalid(operation: Operation, body: Any) -> None:
    try:
        instance(operation.request).read(body)
    except ValidationError:
        cause = f"This batch has listed {MOST_FAULTS:,} faults already"
        raise problem_at(
            422, "", f"The item is not valid. {cause}: send it alone for its own."
        ) from None


def batch_operation(operations: Mapping[str, Operation]) -> Operation:
    def handler(requests: Sequence[Json], language: Language) -> Json:
        respond = _Batch(operations, language, len(requests)).respond
        return {"responses": [respond(item) for item in requests]}

    return Operation(
        path=PATH,
        tag="batch",
        summary="Send many requests at once",
        description="Answers each item as its route would, in order. One bad item spoils no other,"
        " and its pointers are into its own `body`. Items get 413 once the batch has replayed or"
        " hosted 5,000 moves, or scored 36,000 lines of sheets, or its answers would pass 8 MiB."
        " Once it has listed 1,000 faults in `errors`, a later item that is not valid gets a 422"
        " that does not list its own.",
        request=batch.batch_request({path: op.request for path, op in operations.items()}),
        answer=batch.batch_answer(op.answer for op in operations.values()),
        handler=handler,
        takes_language=True,
        limit=("requests", batch.MOST_ITEMS),
    )
