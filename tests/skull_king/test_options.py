"""The values that an option takes."""

import pytest

from referee.skull_king import InvalidRequest, Options
from tests.skull_king.tables import fault


@pytest.mark.parametrize(
    ("option", "taken", "refused"),
    [
        ("edition", ["2013", "2018", "2021"], ["1999"]),
        ("highest_number", [13, 14], [12, 15]),
        ("mermaid_takes_king", [0, 1000], [-1, 1001]),
        ("pirate_takes_mermaid", [0, 1000], [-1, 1001]),
        ("schedule", [(1,), (99,) * 30], [(), (0,), (100,), (1,) * 31]),
        ("cannonball", [False], [True]),
    ],
)
def test_the_bounds_of_an_option(option, taken, refused):
    assert [getattr(Options(**{option: value}), option) for value in taken] == taken
    for value in refused:
        found = fault(lambda value=value: Options(**{option: value}))
        assert found == (InvalidRequest, f"/{option}")
