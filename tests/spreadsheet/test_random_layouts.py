"""A game gives the rules' totals in any layout and language, whatever else is on the sheet."""

from random import Random

import pytest

from referee.spreadsheet.reading import score_file
from tests.spreadsheet.random_sheets import LAYOUTS, saved, sheet


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "seeds", [range(25), pytest.param(range(25, 400), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_random_sheet_is_scored_and_only_spare_numbers_get_a_warning(layout, seeds):
    for random in map(Random, seeds):
        rows, totals = sheet(random, layout)
        scored = score_file(saved(random, rows))
        assert {each.name: each.total for each in scored.standings} == totals, rows
        warned_of = [each.params.get("heading") for each in scored.warnings]
        assert warned_of in ([], ["Beers"]), rows
