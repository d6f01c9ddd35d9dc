"""Picks the cases that fit an engine, and fits them to its options."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from referee._schemas import Json
from referee.conformance.case import Case
from referee.conformance.features import CODES, OUR_RULINGS
from referee.conformance.match import differences
from referee.conformance.needs import game_and_route, needs_of
from referee.conformance.our_rulings import meets_our_ruling
from referee.conformance.reference import our_reply
from referee.conformance.scope import Scope, read_scope


@dataclass(frozen=True)
class Selection:
    scope: Scope
    cases: list[Case]
    on_other_routes: int
    # How many cases expect what does not hold under the engine's options.
    of_other_rules: int
    # For each other case that was left out, what the engine lacks.
    lacking: list[frozenset[str]]

    @property
    def left_out(self) -> int:
        return self.on_other_routes + self.of_other_rules + len(self.lacking)

    def unlocks(self) -> list[tuple[list[str], int]]:
        """The smallest additions to `supports` that bring in cases, with how many: best first."""
        fewest = min(map(len, self.lacking), default=0)
        counts = Counter(needs for needs in self.lacking if len(needs) == fewest)
        gains = [(sorted(needs), count) for needs, count in counts.items()]
        return sorted(gains, key=lambda gain: (-gain[1], gain[0]))


def select(
    cases: Sequence[Case],
    routes: Sequence[str],
    supports: Sequence[str],
    options: Mapping[str, Json] | None = None,
) -> Selection:
    """`options` has, by game, good options. `read_scope` says what the others take."""
    scope = read_scope(cases, routes, supports, options or {})
    on_route = [case for case in cases if scope.routes is None or route_of(case) in scope.routes]
    holding = [fitted for case in on_route if (fitted := _under_options(case, scope))]
    kept, lacking = [], []
    for case in holding if scope.allows([CODES]) else map(_without_code, holding):
        if missing := frozenset(need for need in case.needs if not scope.allows([need])):
            lacking.append(missing)
        else:
            kept.append(case)
    return Selection(scope, kept, len(cases) - len(on_route), len(on_route) - len(holding), lacking)


def route_of(case: Case) -> str:
    return game_and_route(case.path)[1]


def _under_options(case: Case, scope: Scope) -> Case | None:
    """`None` if what it expects does not hold under the engine's options."""
    path, expect = case.path, case.expect
    request = scope.with_options(game_and_route(path)[0], case.request)
    if request == case.request:
        return case
    status, answer = our_reply(path, request)
    if differences(case, status, answer):
        return None
    needs = {*needs_of(path, request, expect), *{OUR_RULINGS}.intersection(case.needs)}
    # A figure that one box prints may be only our ruling for another.
    if status == 200 and meets_our_ruling(path, request, expect, answer) > meets_our_ruling(
        path, case.request, expect, answer
    ):
        needs.add(OUR_RULINGS)
    return replace(case, request=request, needs=sorted(needs))


def _without_code(case: Case) -> Case:
    """An engine with codes of its own still has to find the move illegal."""
    if CODES not in case.needs:
        return case
    expect = dict(case.expect)
    if rest := {key: value for key, value in expect.pop("violation").items() if key != "code"}:
        expect["violation"] = rest
    return replace(case, expect=expect, needs=[need for need in case.needs if need != CODES])
