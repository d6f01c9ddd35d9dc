"""The Kraken and the White Whale."""

import pytest

from referee.skull_king import Options, trick_result
from tests.skull_king.tables import ANY, NAMES, cards, events, ruling_on, said, table

BOTH = Options(kraken=True, white_whale=True, loot=True)


@pytest.mark.parametrize(
    ("trick", "leader", "lead_suit", "rule"),
    [
        ("green-14 black-1 kraken", 1, "green", "kraken"),
        ("loot green-2 white-whale kraken", 1, "green", "kraken"),
        ("loot white-whale pirate", 1, None, "white-whale"),
        ("kraken skull-king white-whale", 2, None, "white-whale"),
    ],
)
def test_a_trick_with_no_winner(trick, leader, lead_suit, rule):
    played = cards(trick)
    result = trick_result(played, NAMES[: len(played)], BOTH)
    assert (result.winner_index, result.winner, result.winning_card) == (None, None, None)
    assert (result.bonus, result.bonuses, result.ally_indexes) == (0, [], [])
    assert (result.next_leader_index, result.next_leader) == (leader, NAMES[leader])
    assert (result.lead_suit, result.reason.rule) == (lead_suit, rule)
    assert f"{NAMES[leader]} leads" in result.reason.message
    assert f"{said(played[leader])} leads" in trick_result(played, None, BOTH).reason.message


def test_a_destroyed_trick_changes_no_figure():
    ruling = ruling_on(table(2, ANY, ANY, kraken=True), "Ann kraken, Bo black-14")
    assert (events(ruling)[1:], ruling.deltas) == ([("trick-destroyed", "Bo", False)], [])


@pytest.mark.parametrize(("place", "leader"), [(0, 1), (1, 2), (2, 3), (3, 0)])
def test_the_next_seat_leads_by_option(place, leader):
    trick = ["pirate"] * 3
    trick.insert(place, "kraken")
    options = Options(kraken=True, kraken_lead="next-seat")
    assert trick_result(trick, None, options).next_leader_index == leader


def test_under_the_whale_only_the_number_counts():
    trick = cards("yellow-9 green-10 white-whale black-2")
    assert trick_result(trick, None, BOTH).winning_card == "green-10"
