"""An engine is asked only about its own game, and is told what was not checked."""

import pytest

from referee.conformance.needs import options_in
from referee.conformance.reference import our_reply
from referee.conformance.runner.remote import Remote
from tests.conformance.shipped import CASES


@pytest.fixture
def conform(referee, monkeypatch):
    """Runs `conform --json` against `reply(path, request)`, which gives a status and a body."""

    def run(reply, *flags):
        monkeypatch.setattr(Remote, "post", lambda self, *asked: reply(*asked))
        return referee("conform", "http://127.0.0.1:9", "--json", *flags)

    return run


def playing_only(options):
    return lambda path, request: our_reply(path, request | {"options": options})


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--route=trick --route=score --edition=2021", {"edition": "2021"}),
        ("--route=trick --edition=2013 --option=kraken=true", {"edition": "2013", "kraken": True}),
        ("--route=score --option=scoring=rascal", {"scoring": "rascal"}),
        ("--route=turn --option=inquisitor=true", {"inquisitor": True}),
    ],
)
@pytest.mark.slow
def test_an_engine_with_one_set_of_rules_passes_once_it_names_them(conform, flags, options):
    named = [*flags.split(), "--supports=", "--random=50"]
    assert conform(playing_only(options), *named).code == 0
    assert conform(playing_only({}), *named).code == 1
    unnamed = [flag for flag in named if not flag.startswith(("--edition", "--option"))]
    assert conform(playing_only(options), *unnamed).code == 1


def test_a_case_is_kept_with_the_engines_options_if_it_holds_under_them(referee):
    def tricks(*flags):
        cases = referee("cases", "--route=trick", "--supports=", *flags).records
        return {tuple(case["request"]["cards"]): case for case in cases}

    usual, kept = tricks(), tricks("--edition=2021")
    assert {case["request"]["options"]["edition"] for case in kept.values()} == {"2021"}
    # From 2021 the Skull King also takes a pirate who comes after him.
    assert ("pirate", "skull-king", "pirate") in usual.keys() - kept.keys()
    assert ("yellow-12", "purple-14") in kept
    assert ("mermaid", "pirate") in kept.keys() - usual.keys()


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--edition=2020", "2021"), ("--option=krakken=true", "kraken"), ("--option=loot=2", "loot")],
)
def test_a_bad_option_is_refused(referee, flag, cause):
    assert cause in referee("cases", flag).error


def test_codes_are_compared_only_if_supported(conform):
    def own_codes(path, request):
        status, body = our_reply(path, request)
        return status, body | {"violation": body["violation"] and {"code": "NO"}}

    assert conform(own_codes, "--route=turn", "--supports=").code == 0
    assert conform(own_codes, "--route=turn", "--supports=codes").code == 1


@pytest.mark.parametrize("status", [404, 501])
def test_an_engine_from_before_turn_stays_green(conform, status):
    def without_turn(path, request):
        return (status, {}) if path.endswith("/turn") else our_reply(path, request)

    result = conform(without_turn, "--game=coup", "--supports=")
    assert result.code == 0
    assert set(result.json["skipped"]) <= {case.id for case in CASES if case.path.endswith("/turn")}
    assert conform(without_turn, "--route=turn", "--supports=").code != 0


def test_a_404_on_an_older_route_is_a_failure(conform):
    assert conform(lambda *_: (404, {}), "--game=coup", "--supports=").code == 1


def test_an_engine_may_refuse_a_newer_option_unless_it_names_it(conform):
    def older(path, request):
        is_newer = "plank_takes_tigress" in options_in(request)
        return (422, {}) if is_newer else our_reply(path, request)

    assert conform(older, "--route=trick").code == 0
    assert (
        conform(older, "--route=trick", "--supports=walk_the_plank,plank_takes_tigress").code == 1
    )


def test_the_report_names_the_rules_of_the_engines_game_that_no_case_checked(conform):
    def unchecked(*flags):
        result = conform(our_reply, "--route=score", "--supports=", *flags)
        return set(result.json["unchecked_rules"]["skull-king"])

    assert {"bidding", "follow-suit", "trump-wins"} <= unchecked()
    assert {"zero-bid", "kraken", "mermaid-wins"}.isdisjoint(unchecked())
    assert {"kraken", "mermaid-wins"} <= unchecked("--edition=2021", "--option=kraken=true")
