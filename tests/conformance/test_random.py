import json
from collections import Counter

import pytest

from referee.conformance import differences
from referee.conformance.features import places
from referee.conformance.generate.generator import Generator
from referee.conformance.generate.shrink import MOST_TRIES, shrink
from referee.conformance.runner.remote import Remote
from referee.conformance.selection import select
from tests.conformance.shipped import CASES


def generated(count, routes=(), supports=(), seed="1"):
    return list(Generator(select(CASES, routes, supports)).cases(count, seed))


def keys(value):
    return {tuple(step.partition("=")[0] for step in place) for place, _ in places(value, ("",))}


@pytest.fixture
def faulty(referee, client, monkeypatch):
    """Runs random cases against our API, after `spoil(request, answer)` has had its answers."""

    def run(spoil, *flags):
        def post(self, path, request):
            answer = client.post(path, json=request)
            spoil(request, body := answer.json)
            return answer.status_code, body

        monkeypatch.setattr(Remote, "post", post)
        failures = referee("conform", "http://127.0.0.1:9", "--json", *flags).json["failures"]
        cases = [each["case"] for each in failures if "-random-" in each["case"]["id"]]
        return sorted(cases, key=lambda case: len(json.dumps(case["request"])))

    return run


@pytest.mark.parametrize("supports", [[], [""], ["edition-2021,loot,seed,inquisitor,captured"]])
def test_cases_ask_only_what_the_selection_asks(client, supports):
    selection, cases = select(CASES, [], supports), generated(120, supports=supports)
    assert len({case.id for case in cases}) == 120
    ruled = {case.path for case in selection.cases if "refusals" not in case.needs}
    unfixed = {path for path in ruled if path.endswith(("/new", "/suggest", "/sample", "/host"))}
    assert {case.path for case in cases} == ruled - unfixed
    checked = {(case.path, key) for case in selection.cases for key in keys(case.expect)}
    for case in cases:
        assert selection.scope.allows(case.needs)
        assert {(case.path, key) for key in keys(case.expect)} <= checked
        answer = client.post(case.path, json=case.request)
        assert differences(case, answer.status_code, answer.json) == []


@pytest.mark.slow
def test_every_supported_option_and_card_comes_up(client):
    rules = client.get("/v1/skull-king/rules").json
    requests = [case.request for case in generated(1500, ["trick"])]
    given = {name for request in requests for name in request.get("options", ())}
    assert given == {option["name"] for option in rules["options"]}
    played = {card for request in requests for card in request["cards"]}
    for name in (card["name"] for card in rules["cards"]):
        assert any(card == name or card.startswith(f"{name}-") for card in played), name


def test_every_feature_of_a_sheet_comes_up():
    features = {need for case in CASES if case.path.endswith("/sheet") for need in case.needs}
    needed = {need for case in generated(100, ["sheet"]) for need in case.needs}
    assert features - needed <= {"refusals"}


def test_moves_are_legal_and_illegal():
    cases = generated(200, ["judge"], ["codes"])
    codes = Counter((case.expect["violation"] or {}).get("code") for case in cases)
    assert codes[None] > 100
    assert {"not-your-turn", "must-follow-suit", "invalid-target"} <= set(codes)


def test_a_turn_expects_only_what_a_fixed_case_may():
    answers = [case.expect for case in generated(200, ["turn"], [""])]
    assert {tuple(sorted(each)) for each in answers} == {
        ("legal",),
        ("legal", "players", "turn", "winners"),
    }
    players = [player for each in answers for player in each.get("players", ())]
    assert {(player["influence"] > 0, "coins" in player) for player in players} == {
        (True, True),
        (False, False),
    }


def test_cases_keep_to_the_engines_options():
    options = {"edition": "2021", "kraken": True}
    cases = [case for case in CASES if case.path.startswith("/v1/skull-king/")]
    selection = select(cases, ["trick", "judge"], [], {"skull-king": options})
    requests = [case.request for case in Generator(selection).cases(60, "1")]
    assert [request.get("state", request)["options"] for request in requests] == [options] * 60


def test_the_seed_decides_the_cases():
    assert generated(24) == generated(24) != generated(24, seed="2")


def test_a_sheet_is_shrunk_to_the_line_that_differs(faulty):
    def spoil(request, answer):
        for line in (line for round in answer["rounds"] for line in round["players"]):
            line["points"] += line["bid"] == 0 and line["bonus"] > 0

    case, *_ = faulty(spoil, "--route=sheet", "--supports=schedule", "--random=40")
    assert case["rule"] == "zero-bid"
    assert case["request"] == {"rounds": [{"players": [{"bid": 0, "won": 0, "bonus": 1}]}]}


@pytest.mark.slow
def test_a_wrong_ruling_names_the_rule_that_the_move_breaks(faulty):
    def spoil(request, answer):
        answer["legal"] |= (answer["violation"] or {}).get("code") == "must-follow-suit"

    cases = faulty(spoil, "--game=skull-king", "--route=judge", "--supports=", "--random=150")
    assert {case["rule"] for case in cases} == {"follow-suit"}


def test_a_game_is_shrunk_to_a_few_moves_of_few_players(faulty):
    def spoil(request, answer):
        if any(move["type"] == "tax" for move in request["moves"]):
            answer["phase"] = "over"

    cases = faulty(spoil, "--game=coup", "--route=replay", "--supports=windows", "--random=60")
    case = next(case for case in cases if case["rule"] == "no-rule-named")
    assert [move["type"] for move in case["request"]["moves"]] == ["tax"]
    assert len(case["request"]["state"]["players"]) == 2


def test_shrinking_ends():
    asked = []
    assert shrink(list(range(2000)), asked.append) == list(range(2000))
    assert len(asked) == MOST_TRIES


def test_routes_with_no_one_right_answer_have_no_random_cases(referee, server):
    assert "--random has no cases" in referee("conform", server, "--route=new", "--random=1").error


def test_a_seed_alone_is_refused(referee, server):
    assert "needs --random" in referee("conform", server, "--seed=1").error
