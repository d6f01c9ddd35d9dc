"""Narrows down what random cases found: to a rule, and to a small request."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from referee.conformance.generate.generator import Generator
from referee.conformance.generate.shrink import shrink
from referee.conformance.runner.engine import BadAnswer, Engine
from referee.conformance.runner.results import Result, by_rule, check


def narrowed(engine: Engine, generator: Generator, results: list[Result]) -> list[Result]:
    """Each result that differs gets its rule, and the smallest of each rule is shrunk."""
    by_id = {result.case.id: _with_rule(generator, result) for result in results}
    for smallest, *_ in by_rule([result for result in by_id.values() if result.differences]):
        by_id[smallest.case.id] = _shrunk(engine, generator, smallest)
    return list(by_id.values())


def _with_rule(generator: Generator, result: Result) -> Result:
    if not result.differences:
        return result
    rule = generator.rule_behind(result.case, result.differences[0].pointer)
    return replace(result, case=replace(result.case, rule=rule))


def _shrunk(engine: Engine, generator: Generator, found: Result) -> Result:
    smallest = found

    def still_differs(request: Any) -> bool:
        nonlocal smallest
        if case := generator.case(found.case.id, found.case.path, request):
            result = _with_rule(generator, check(engine, generator.scope, case))
            if result.differences and _symptom(result) == _symptom(found):
                smallest = replace(result, seconds=found.seconds)
                return True
        return False

    with suppress(BadAnswer):  # A smaller request may crash it. What was found so far holds.
        start = next(filter(still_differs, generator.later_starts(found.case)), found.case.request)
        shrink(start, still_differs)
    return smallest


def _symptom(result: Result) -> tuple[str, str, bool]:
    """A smaller request must fail in the same way: another fault would hide this one."""
    first = result.differences[0]
    return result.case.rule, re.sub(r"/\d+", "", first.pointer), first.missing
