"""The tables of results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

TIMES = "\N{MULTIPLICATION SIGN}"


@dataclass(frozen=True)
class Row:
    measure: str
    figure: str
    target: str
    met: bool


def compared(
    measure: str,
    figures: Sequence[float],
    against: Sequence[float],
    target: float,
    lower_is_better: bool = False,
) -> Row:
    """Each repeat gives a ratio of its own, so a slow spell of the machine cancels out."""
    ratios = [figure / other for figure, other in zip(figures, against, strict=True)]
    ratio = median(ratios)
    shown = f"{median(figures):,.0f}; {ratio:.2f}{TIMES} ({min(ratios):.2f}-{max(ratios):.2f})"
    met = ratio <= target if lower_is_better else ratio >= target
    return Row(measure, shown, f"{'≤' if lower_is_better else '≥'}{target:g}{TIMES}", met)


def at_most(measure: str, figure: float, limit: float, unit: str, digits: int = 0) -> Row:
    return Row(measure, f"{figure:.{digits}f} {unit}", f"≤{limit:g} {unit}", figure <= limit)


def markdown(heading: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(
        f"| {' | '.join(cells)} |" for cells in [heading, ["---"] * len(heading), *lines]
    )


def table(rows: Iterable[Row]) -> str:
    return markdown(
        ["Measure", "Figure", "Target"],
        (
            [row.measure, row.figure, row.target + ("" if row.met else " **missed**")]
            for row in rows
        ),
    )
