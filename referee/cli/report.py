"""What `conform` found, for a reader and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from referee.api.operation import Json
from referee.cli.asking import cited, rule_text
from referee.cli.json_output import json_text
from referee.conformance import Case, Difference

_LONGEST_VALUE = 400


@dataclass(frozen=True)
class Result:
    """`error` says why there was no answer to compare."""

    case: Case
    differences: Sequence[Difference] = ()
    status: int | None = None
    body: Any = None
    error: str | None = None

    @property
    def game(self) -> str:
        return self.case.path.split("/")[2]

    @property
    def agrees(self) -> bool:
        return not self.differences and self.error is None


def findings(result: Result) -> list[str]:
    return [result.error] if result.error else list(map(_described, result.differences))


def _described(difference: Difference) -> str:
    actual = "nothing" if difference.missing else _shown(difference.actual)
    return (
        f"{difference.pointer or 'The body'}: expected {_shown(difference.expected)}, got {actual}"
    )


def _shown(value: Any) -> str:
    text = json_text(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def explained(result: Result) -> Iterator[str]:
    case = result.case
    yield case.description.strip()
    yield cited(result.game, case.rule)
    yield f"POST {case.path} {json_text(case.request)}"
    yield from findings(result)
    if result.status not in (None, case.expect.get("status", 200)):
        yield f"The answer: {_shown(result.body)}"


def as_lines(results: Sequence[Result]) -> Iterator[str]:
    failed = [result for result in results if not result.agrees]
    for result in failed:
        yield f"FAIL {result.case.id}"
        yield from (f"  {line}" for line in explained(result))
        yield ""
    if not failed:
        yield f"All {len(results)} cases agree."
        return
    yield f"{len(failed)} of {len(results)} cases disagree. By rule:"
    for (game, rule), count in Counter(
        (each.game, each.case.rule) for each in failed
    ).most_common():
        yield f"{count:5}  {game} {rule}"


def as_json(results: Sequence[Result]) -> Json:
    failures = [
        {
            "case": result.case,
            "rule_text": rule_text(result.game, result.case.rule),
            "status": result.status,
            "differences": result.differences,
            "error": result.error,
        }
        for result in results
        if not result.agrees
    ]
    return {"cases": len(results), "agreed": len(results) - len(failures), "failures": failures}
