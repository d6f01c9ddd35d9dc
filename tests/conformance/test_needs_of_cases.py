"""Holds the shipped cases' `needs` to what they promise, with our API as the lesser engine."""

from copy import deepcopy

import pytest

from referee.conformance import differences
from referee.conformance.features import (
    FEATURES,
    GAMES,
    OF_OPTIONS,
    called_for,
    known_needs,
    places,
)
from referee.conformance.needs import game_and_route
from referee.conformance.our_rulings import meets_our_ruling
from referee.conformance.reference import our_reply
from referee.conformance.scope import Scope
from referee.core.options import settings_of
from referee.operations import call
from tests.conformance.shipped import CASES, cases_of, needs_nothing

RULED = [case for case in CASES if "refusals" not in case.needs]

# The fields and moves of the default games. A new one belongs here, or in features.py.
BASIC = set(
    """
    applied bid bonus card cards cards_dealt challenge code coins deal drawn finished format hand
    has_bid history lead_suit leader legal move moves name next next_leader next_leader_index
    options phase player players playable points rank revealed round rounds score scores standings
    state target total trick tricks_played turn violation winner winner_index winners winning_card
    won action block_card blocker challenger loser passed pending seed
    awaited block block_challenger influence sender
    type=assassinate type=bid type=block type=challenge type=coup type=exchange type=foreign-aid
    type=income type=keep type=lose type=pass type=play type=prove type=steal type=tax
    """.split()  # noqa: SIM905
)

# What a rule needs besides the options that put it in play.
NEEDS_OF_RULE = {
    "skull-king": {
        "cannonball": {"scoring"},
        "card-count": {"pirate_abilities"},  # Only Bendt's player chooses a number of cards.
        "leaving": {"forfeit"},
        "step": {"step"},
    },
    "coup": {
        "card-supply": {"unknown-cards"},
        "forfeit": {"forfeit"},
        "implied-passes": {"windows"},
        "step": {"step"},
        "variants": {"inquisitor"},
        "window-number": {"window", "windows"},
        "windows": {"windows"},
    },
}
# What it takes on top of that to break it. In `turn` no one chooses a card. And with every card
# known, a card too many or a revoke makes a state impossible before any move is illegal.
NEEDS_OF_BREAKING = {
    "skull-king": {"revoke": {"unknown-cards"}},
    "coup": {
        "card-count": {"windows"},
        "card-in-hand": {"windows"},
        "set-up": {"unknown-cards"},
    },
}


def failing(client, pairs):
    """The ids of the cases that fail when another request is sent in place of theirs."""
    pairs = list(pairs)
    assert pairs
    answers = ((case, client.post(case.path, json=request)) for case, request in pairs)
    return [case.id for case, got in answers if differences(case, got.status_code, got.json)]


def test_an_engine_may_ignore_every_option_that_is_not_needed(client):
    def ignoring(case):
        request = deepcopy(case.request)
        for place, options in list(places(request, ("",))):
            for name in list(options or ()) if place[-1] == "options" else ():
                if (f"edition-{options[name]}" if name == "edition" else name) not in case.needs:
                    del options[name]
        return request

    changed = ((case, ignoring(case)) for case in RULED)
    assert failing(client, (pair for pair in changed if pair[0].request != pair[1])) == []


@pytest.mark.parametrize("seed", "abc")
def test_an_engine_may_draw_its_own_cards_unless_a_case_says_otherwise(client, seed):
    seeded = [
        (case, case.request | {"state": case.request["state"] | {"seed": seed}})
        for case in RULED
        if "state" in case.request and not {"seed", "unknown-cards"} & set(case.needs)
    ]
    assert failing(client, seeded) == []


@pytest.mark.parametrize(
    ("game", "option", "other"),
    [
        ("skull-king", "graybeard_follower", "round-leader"),
        ("skull-king", "plank_takes_tigress", True),
        ("coup", "block_after_lost_challenge", False),
        ("coup", "steal_from_empty", False),
    ],
)
def test_the_other_reading_of_a_disputed_rule_fails_only_our_rulings(game, option, other):
    scope = Scope(None, None, {game: {option: other}})
    ours = {"our-rulings", "refusals", "resolved-options", option}
    cases = [case for case in cases_of(game) if ours.isdisjoint(case.needs)]
    wrong = [
        case.id
        for case in cases
        if differences(case, *our_reply(case.path, scope.with_options(game, case.request)))
    ]
    assert wrong == []


@pytest.mark.slow
def test_nothing_is_taken_on_trust_where_every_card_is_known(client):
    known = [case for case in RULED if "unknown-cards" not in case.needs]
    answers = {case.id: client.post(case.path, json=case.request).json for case in known}
    assert [id for id, answer in answers.items() if answer.get("unverified")] == []


def test_every_field_and_move_is_basic_or_calls_for_something():
    unclassed = {
        "/".join(place)
        for case in RULED
        for value in (case.request, case.expect)
        for place, _ in places(value, game_and_route(case.path)[1:])
        if place[-1] not in BASIC
        and not any(called_for(place[:end]) for end in range(2, len(place) + 1))
    }
    assert unclassed == set()


def test_every_need_is_known_and_every_feature_has_a_case():
    needed = {need for case in CASES for need in case.needs}
    assert set(FEATURES) <= needed <= set(known_needs())
    assert set(OF_OPTIONS) <= {
        name for game in GAMES.values() for name in settings_of(game.options)
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_cases_that_need_no_more_than_it_does(client, game):
    def has_one(rule, cases, more=()):
        allowed = {"codes", *NEEDS_OF_RULE[game].get(rule.id, ()), *more}
        own = [set(case.needs) - allowed for case in cases if case.rule == rule.id]
        return any(needs <= set(options) for needs in own for options in rule.needs)

    cases, rules = cases_of(game), GAMES[game].rules
    assert [rule.id for rule in rules if not has_one(rule, cases)] == []
    illegal = [case for case in cases if case.expect.get("legal") is False]
    violations = client.get(f"/v1/{game}/rules").json["violations"]
    forbidding = {each["rule"] for each in violations} | {case.rule for case in illegal}
    assert [
        rule.id
        for rule in rules
        if rule.id in forbidding
        and not has_one(rule, illegal, NEEDS_OF_BREAKING[game].get(rule.id, ()))
    ] == []


def test_a_turn_with_no_needs_expects_only_what_any_right_engine_gives():
    turns = [case for case in CASES if case.path.endswith("/turn") and needs_nothing(case)]
    assert len(turns) > 100
    for case in turns:
        answer = call(case.path, case.request)
        assert not meets_our_ruling(case.path, case.request, case.expect, answer), case.id
        if not case.expect["legal"]:
            assert set(case.expect) <= {"legal", "violation"}, case.id
            continue
        assert set(case.expect) <= {"legal", "players", "turn", "winners"}, case.id
        for player in case.expect.get("players", ()):
            assert set(player) == ({"coins", "influence"} if player["influence"] else {"influence"})
