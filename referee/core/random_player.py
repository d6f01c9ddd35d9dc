"""The player behind `referee simulate` and the random conformance cases."""

from collections.abc import Callable, Sequence

# At even odds nearly every claim is challenged, and few games reach a block or a coup.
_WEIGHTS = {"pass": 8}


def random_index(move_types: Sequence[str], roll: Callable[[int], int]) -> int:
    """Which of some moves to make. `roll(n)` gives a random number below `n`."""
    weighted = [i for i, kind in enumerate(move_types) for _ in range(_WEIGHTS.get(kind, 1))]
    return weighted[roll(len(weighted))]
