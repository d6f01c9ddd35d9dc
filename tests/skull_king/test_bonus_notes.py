"""When a trick's bonuses count, and why an expected one is not paid."""

import pytest

from referee.skull_king import Options, trick_result
from referee.skull_king.options import PACK
from referee.skull_king.rules.bonus_notes import conditions, unpaid
from referee.skull_king.rules.trick import plays_of
from tests.skull_king.tables import cards

EVERY_CARD = dict.fromkeys((*PACK, "mermaids", "loot", "kraken", "white_whale"), True)


def unnamed(trick):
    return plays_of(cards(trick), [None] * len(cards(trick)))


@pytest.mark.parametrize(
    ("edition", "trick", "expected"),
    [
        ("2021", "green-14 pirate skull-king", []),
        ("2021", "pirate pirate green-1 mermaid", []),
        ("2021", "tigress-escape kraken", []),
        ("2018", "skull-king pirate", [(1, "bonuses", "before the Skull King")]),
        ("2018", "pirate mermaid", [(1, "bonuses", "no bonus for taking the mermaid")]),
        ("2021", "tigress-escape skull-king", [(0, "tigress", "as an escape")]),
        ("2021", "pirate skull-king mermaid", [(0, "mermaid-takes-king", "the mermaid wins")]),
        ("2021", "pirate first-mate", [(0, "first-mate-wins", "the First Mate wins")]),
        (
            "2021",
            "black-14 green-8-extra kraken",
            [(0, "kraken", "no one"), (1, "kraken", "no one")],
        ),
        ("2021", "green-1 loot white-whale", [(1, "white-whale", "only numbers")]),
        ("2021", "green-0-14-high green-1", [(0, "zero-fourteen", "no bonus")]),
        ("2021", "pirate plank skull-king", [(0, "plank", "walked")]),
        ("2021", "loot escape", [(0, "loot", "no alliance")]),
        ("2021", "loot green-1", []),
        ("2021", "kraken davy-jones plank", []),
        ("2021", "green-14 green-0-14-high", [(1, "zero-fourteen", "no bonus")]),
    ],
)
def test_an_expected_bonus_that_is_not_paid_has_its_reason(edition, trick, expected):
    options, played = Options(edition=edition, **EVERY_CARD), cards(trick)
    found = list(unpaid(unnamed(trick), trick_result(played, None, options), options))
    assert [(each.index, each.card, each.rule) for each in found] == [
        (index, played[index], rule) for index, rule, _ in expected
    ]
    assert all(
        words in str(each.message) for each, (*_, words) in zip(found, expected, strict=True)
    )


@pytest.mark.parametrize(
    ("options", "trick", "expected"),
    [
        ({}, "green-1", []),
        ({}, "green-14 green-8-extra", [("classic-scoring", "15 counts only if")]),
        (
            {"bonus_needs_exact_bid": False},
            "green-14 green-8-extra",
            [("classic-scoring", "10 counts whatever"), ("classic-scoring", "5 counts only if")],
        ),
        ({"scoring": "rascal"}, "black-14", [("rascal-scoring", "20 counts in full")]),
        (
            {"loot_points": 7},
            "loot kraken davy-jones green-1",
            [("davy-jones", "20"), ("loot", "7")],
        ),
    ],
)
def test_each_bonus_has_its_condition(options, trick, expected):
    options = Options(**options, **EVERY_CARD)
    found = conditions(unnamed(trick), trick_result(cards(trick), None, options), options)
    assert [each.rule for each in found] == [rule for rule, _ in expected]
    assert all(words in str(each.message) for each, (_, words) in zip(found, expected, strict=True))
