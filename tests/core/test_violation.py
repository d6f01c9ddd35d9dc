"""A violation can be built as either release built it, as callers' test doubles do."""

from dataclasses import replace

from referee import coup, skull_king
from referee.skull_king import TrickResult, Violation

PARAMS = {"player": "{Ann}", "coins": 1, "cards": ("duke", None)}
TEMPLATE = "{player} has {coins:coin} and {cards:or}."


def test_the_first_releases_arguments():
    by_position = Violation("must-coup", "forced-coup", PARAMS, TEMPLATE)
    assert by_position.message == "{Ann} has 1 coin and duke or an unknown card."
    assert (by_position.code, by_position.reason) == ("must-coup", "must-coup")
    assert by_position == Violation("must-coup", "forced-coup", PARAMS, _template=TEMPLATE)


def test_the_second_releases_arguments():
    given = coup.judge(coup.new(["Ann", "Bo"]), coup.Income("Bo")).violation
    assert Violation(given.code, given.rule, given.params, given.reason, given.sentence) == given
    assert replace(given, code="other").message == given.message


def test_a_trick_result_needs_only_the_first_releases_fields():
    result = skull_king.trick_result(["green-1"])
    assert TrickResult(0, None, "green-1", 0, None, "green", 0, [], [], result.reason) == result
