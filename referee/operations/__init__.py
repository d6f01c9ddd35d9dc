"""The API's POST routes as functions: JSON in, JSON out, and no Flask. See docs/library.md."""

import json
from typing import Any

import orjson

from referee._schemas import to_json
from referee.locale import language_for
from referee.operations.json_input import check_answer_size, check_size, parse_json
from referee.operations.operation import operation_at
from referee.operations.problems import Problem, problem_at
from referee.operations.registry import OPERATIONS

__all__ = ["Problem", "call"]


def call(path: str, body: Any, lang: str | None = None) -> Any:
    """What `POST path` answers, as JSON values. Raises `Problem` where the API gives one."""
    if not isinstance(path, str) or not isinstance(lang, str | None):
        raise problem_at(
            400, "", 'Give `path` and `lang` as text, such as "/v1/coup/new" and "de".'
        )
    language = language_for([lang] if lang else [])
    try:
        operation, request = operation_at(path, OPERATIONS), _as_sent(body)
        check_size(len(request))
        answer = to_json(operation.run(parse_json(request), language), language)
        check_answer_size(len(answer), len(request))
    except Problem as problem:
        problem.language = language
        raise
    return orjson.loads(answer)


def _as_sent(body: Any) -> bytes:
    """Not by orjson, which would write NaN as `null`: the API refuses it."""
    try:
        return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise problem_at(400, "", f"The body is not a JSON value: {error}.") from None
