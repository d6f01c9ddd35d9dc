import pytest

from referee.conformance import load_cases


@pytest.mark.parametrize("game", [None, "skull-king", "coup"])
def test_a_line_for_each_case(referee, game):
    result = referee("cases", *(["--game", game] if game else []))
    assert result.code == 0
    assert result.records == [vars(case) for case in load_cases(game)] != []
