import pytest

from referee.conformance import Case
from tests.conformance.conftest import cases_read_once  # noqa: F401 (used by every test)
from tests.conformance.shipped import CASES, cases_of


@pytest.mark.parametrize("game", [None, "skull-king", "coup"])
def test_a_line_for_each_case(referee, game):
    result = referee("cases", *(["--game", game] if game else []))
    assert (result.code, result.err) == (0, "")
    assert [Case(**record) for record in result.records] == cases_of(game) != []


def test_a_route_is_chosen_in_every_game_that_has_it(referee):
    paths = {case["path"] for case in referee("cases", "--route=view", "--route=trick").records}
    assert paths == {"/v1/coup/view", "/v1/skull-king/view", "/v1/skull-king/trick"}


@pytest.mark.parametrize("supports", [[], ["kraken"], ["edition-2021", "kraken", "reasons"]])
def test_a_case_is_kept_when_all_its_needs_are_supported(referee, supports):
    kept = [case["id"] for case in referee("cases", "--supports", ", ".join(supports)).records]
    assert kept == [case.id for case in CASES if set(case.needs) <= {*supports, "codes"}] != []


def test_it_says_what_was_left_out_and_what_would_unlock_the_most(referee, monkeypatch):
    needs = [[], ["loot"], ["kraken"], ["kraken", "loot"], ["kraken", "seed"], ["seed", "warnings"]]
    cases = [Case("a", "r", "", "/v1/g/trick", {}, {}, each) for each in needs]
    cases.append(Case("b", "r", "", "/v1/g/score", {}, {}, ["warnings"]))
    monkeypatch.setattr("referee.cli.conform.load_cases", lambda game: cases)
    assert referee("cases", "--route", "trick", "--supports", "seed").err.splitlines() == [
        "Cases left out: 1 on other routes, and 5 for what the engine does not support.",
        "To unlock the most, support: kraken (2), loot (1), warnings (1).",
    ]
    del cases[1:3]
    assert "support: kraken with loot (1), " in referee("cases", "--route=trick", "--supports=").err


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--supports=2021", '--supports: "2021" is not a known name. Did you mean "edition-2021"?'),
        ("--supports=white-whale", 'Did you mean "white_whale"?'),
        ("--route=tricks", '"tricks" is not a route of coup or skull-king. Did you mean "trick"?'),
        ("--route=turn --edition=2021", '--route: "turn" is not a route of skull-king.'),
        ("--game=coup --route=trick", "The names are host, judge, legal-moves, "),
    ],
)
def test_an_unknown_name_is_refused(referee, flags, error):
    assert error in referee("cases", *flags.split()).error
