"""The players in order of their totals, in a game and on a score sheet alike."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from referee.core.caching import cached


@dataclass(frozen=True)
class Standing:
    """A player's place. Equal totals share a rank, and the next rank is skipped: 1, 1, 3."""

    name: str
    total: int
    rank: int


_standing = cached(Standing)


def standings(totals: Mapping[str, int], out: Collection[str] = ()) -> tuple[Standing, ...]:
    """Those who are `out` rank below all the others. Equals keep the order of `totals`."""
    names = sorted(totals, key=totals.__getitem__, reverse=True)
    if out:
        names.sort(key=out.__contains__)
    ranked, rank, above = [], 0, None
    for place, name in enumerate(names, 1):
        if (level := (totals[name], name in out)) != above:
            rank, above = place, level
        ranked.append(_standing(name, totals[name], rank))
    return tuple(ranked)
