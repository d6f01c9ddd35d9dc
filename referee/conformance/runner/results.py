"""What `conform` found."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from referee.conformance import Case, Difference, differences
from referee.conformance.generate.shrink import size
from referee.conformance.needs import game_and_route
from referee.conformance.runner.engine import NOT_IMPLEMENTED, Engine
from referee.conformance.selection import Selection


@dataclass(frozen=True)
class Result:
    """`error` says why there was no answer to compare. `listed` is for `--known-failures`."""

    case: Case
    differences: Sequence[Difference] = ()
    status: int | None = None
    body: Any = None
    error: str | None = None
    seconds: float = 0
    listed: bool = False

    @property
    def game(self) -> str:
        return game_and_route(self.case.path)[0]

    @property
    def skipped(self) -> bool:
        return self.status == NOT_IMPLEMENTED

    @property
    def disagrees(self) -> bool:
        return bool(self.differences) or self.error is not None

    @property
    def agrees(self) -> bool:
        return not (self.disagrees or self.skipped)

    @property
    def fails(self) -> bool:
        return self.disagrees and not self.listed


def check(engine: Engine, case: Case) -> Result:
    """Raises `BadAnswer`."""
    status, body = engine.post(case.path, case.request)
    found = [] if status == NOT_IMPLEMENTED else differences(case, status, body)
    return Result(case, found, status, body if found else None)


def by_rule(failures: Sequence[Result]) -> list[list[Result]]:
    """The rule with the most failures comes first, and within a rule the smallest request."""
    groups = defaultdict(list)
    for result in sorted(failures, key=lambda result: size(result.case.request)):
        groups[result.game, result.case.rule].append(result)
    return sorted(groups.values(), key=len, reverse=True)


@dataclass(frozen=True)
class Run:
    """`results` ends with `generated` random cases. `unknown_ids` are listed, and of no case."""

    selection: Selection
    results: Sequence[Result]
    generated: int
    seed: str
    unknown_ids: Sequence[str]

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.fails]

    @property
    def skipped(self) -> list[str]:
        return [result.case.id for result in self.results if result.skipped]

    @property
    def known_failures(self) -> list[str]:
        return [result.case.id for result in self.results if result.listed and result.disagrees]

    @property
    def fixed(self) -> list[str]:
        """The cases that are listed as known failures, and agree."""
        return [result.case.id for result in self.results if result.listed and result.agrees]
