import pytest

from tests.compatibility.renew import PARTS, kept


@pytest.mark.parametrize("part", PARTS)
def test_nothing_that_was_released_is_broken(part):
    describe, breaks = PARTS[part]
    assert kept(part)
    found = breaks(kept(part), describe())
    assert not found, "\n".join(["These changes would break callers:", *found])
