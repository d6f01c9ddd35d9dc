"""Asks the API's own operations, with no HTTP between."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson

from referee._schemas import Json, to_json
from referee.cli.terminal import Failure, language, write_json
from referee.core.messages import Message, Phrase
from referee.games import GAMES
from referee.operations import Problem, call
from referee.operations.options import load_options
from referee.operations.problems import problem_at

_CITATION = Phrase("command-rule", "Rule {rule}: {text}")


def ask(game: str, route: str, body: Any) -> Json:
    """Raises `Problem`."""
    answer: Json = call(f"/v1/{game}/{route}", body, language.get().code)
    return answer


def as_sent(answer: Any) -> Any:
    return orjson.loads(to_json(answer, language.get()))


@contextmanager
def refusals(as_json: bool = False) -> Iterator[None]:
    """Turns a `Problem` into a line for each fault. With `--json` it is also the output."""
    try:
        yield
    except Problem as problem:
        problem.language = language.get()
        if as_json:
            write_json(problem.body)
        faults = [problem_at(problem.status, *error) for error in problem.errors] or [problem]
        raise Failure(*(as_sent(each.detail) for each in faults)) from None


def citation(game: str, rule: str, options: Json) -> Message:
    text = GAMES[game].game.rule(rule).text_for(load_options(game, options))
    return _CITATION(rule=rule, text=text)
