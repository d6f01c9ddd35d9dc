"""What `conform` found."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from referee.conformance import Case, Difference, differences, load_cases
from referee.conformance.generate.shrink import size
from referee.conformance.needs import game_and_route
from referee.conformance.runner.engine import BadAnswer, Engine
from referee.conformance.scope import Scope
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
    skipped: bool = False
    listed: bool = False

    @property
    def game(self) -> str:
        return game_and_route(self.case.path)[0]

    @property
    def names(self) -> set[str]:
        """What `--known-failures` may list it as."""
        return {self.case.id, f"rule:{self.case.rule}"}

    @property
    def disagrees(self) -> bool:
        return bool(self.differences) or self.error is not None

    @property
    def agrees(self) -> bool:
        return not (self.disagrees or self.skipped)

    @property
    def fails(self) -> bool:
        return self.disagrees and not self.listed


def check(engine: Engine, scope: Scope, case: Case) -> Result:
    """Raises `BadAnswer`."""
    try:
        status, body = engine.post(case.path, case.request)
    except BadAnswer as error:
        if not scope.skips(case, error.status):
            raise
        return Result(case, status=error.status, skipped=True)
    found = differences(case, status, body)
    if found and scope.skips(case, status):
        return Result(case, status=status, skipped=True)
    return Result(case, found, status, body if found else None)


def by_rule(failures: Sequence[Result]) -> list[list[Result]]:
    """The rule with the most failures comes first, and within a rule the smallest request."""
    groups = defaultdict(list)
    for result in sorted(failures, key=lambda result: size(result.case.request)):
        groups[result.game, result.case.rule].append(result)
    return sorted(groups.values(), key=len, reverse=True)


@dataclass(frozen=True)
class Run:
    """`results` ends with `generated` random cases. `listed` are the known failures."""

    selection: Selection
    results: Sequence[Result]
    generated: int
    seed: str
    listed: Sequence[str]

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
        """What is listed as a known failure, and was checked, and agrees."""
        agreeing = {name for result in self.results if result.agrees for name in result.names}
        failing = {name for result in self.results if result.disagrees for name in result.names}
        return [name for name in self.listed if name in agreeing and name not in failing]

    @property
    def unknown_ids(self) -> list[str]:
        """One list may serve several selections, so a case that was left out is still known."""
        not_run = set(self.listed).difference(*(result.names for result in self.results))
        shipped = load_cases() if not_run else []
        return sorted(not_run.difference(*(Result(case).names for case in shipped)))

    @property
    def unchecked_rules(self) -> dict[str, list[str]]:
        """For each game that the engine answered for, its rules that no case checked."""
        checked = defaultdict(set)
        for result in self.results:
            if not result.skipped:
                checked[result.game].add(result.case.rule)
        return {
            game: unchecked
            for game, ids in checked.items()
            if (unchecked := [r.id for r in self.selection.scope.rules(game) if r.id not in ids])
        }
