"""Picks the cases that fit an engine, by its routes and by what it supports."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from referee._schemas import nearest, quoted
from referee.conformance.case import Case
from referee.conformance.features import known_needs
from referee.conformance.needs import game_and_route
from referee.core.errors import InvalidRequest


@dataclass(frozen=True)
class Selection:
    """`supports` is `None` for an engine that has everything."""

    cases: list[Case]
    supports: frozenset[str] | None
    on_other_routes: int
    # For each other case that was left out, what the engine lacks.
    lacking: list[frozenset[str]]

    @property
    def left_out(self) -> int:
        return self.on_other_routes + len(self.lacking)

    def allows(self, needs: Iterable[str]) -> bool:
        return self.supports is None or self.supports.issuperset(needs)

    def unlocks(self) -> list[tuple[list[str], int]]:
        """The smallest additions to `supports` that bring in cases, with how many: best first."""
        fewest = min(map(len, self.lacking), default=0)
        counts = Counter(needs for needs in self.lacking if len(needs) == fewest)
        gains = [(sorted(needs), count) for needs, count in counts.items()]
        return sorted(gains, key=lambda gain: (-gain[1], gain[0]))


def select(cases: Sequence[Case], routes: Sequence[str], supports: Sequence[str]) -> Selection:
    """Takes each `route` and `supports` as it was typed: a list of names with commas between.

    Without either, nothing is left out on its account. An unknown name raises `InvalidRequest`.
    """
    all_routes = sorted({route_of(case) for case in cases})
    wanted = _names(routes, all_routes, "route") if routes else frozenset(all_routes)
    if routes and not wanted:
        raise InvalidRequest(f"Name a route. The names are {', '.join(all_routes)}.", "route")
    supported = _names(supports, known_needs(), "supports") if supports else None
    on_route = [case for case in cases if route_of(case) in wanted]
    kept, lacking = [], []
    for case in on_route:
        if supported is None or supported.issuperset(case.needs):
            kept.append(case)
        else:
            lacking.append(frozenset(case.needs) - supported)
    return Selection(kept, supported, len(cases) - len(on_route), lacking)


def route_of(case: Case) -> str:
    return game_and_route(case.path)[1]


def _names(texts: Sequence[str], known: Sequence[str], field: str) -> frozenset[str]:
    names = [name for text in texts for name in text.replace(",", " ").split()]
    for name in names:
        if name not in known:
            hint = nearest(name, known) or f" The names are {', '.join(known)}."
            raise InvalidRequest(f"{quoted(name)} is not a known name.{hint}", field)
    return frozenset(names)
