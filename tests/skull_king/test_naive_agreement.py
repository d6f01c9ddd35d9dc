"""The engine and the naive statement of the rules agree on every small trick."""

from itertools import permutations, product

import pytest

from referee.skull_king import Options, trick_result
from tests.skull_king.naive_trick import EDITIONS, NAMED_PIRATES, SUITS, naive_result

ALL_CARDS_IN = {"mermaids": True, "loot": True, "kraken": True, "white_whale": True}
PAIRED = ("pirate", "mermaid", "escape", "loot")
SINGLE = ("skull-king", "tigress-pirate", "tigress-escape", "kraken", "white-whale")
FEW_NUMBERS = ("green-2", "yellow-13", "black-2")

each_edition = pytest.mark.parametrize("edition", EDITIONS)


def tricks_from(deck):
    """Every trick of two to four of these cards."""
    return (cards for size in (2, 3, 4) for cards in permutations(deck, size))


def assert_agreement(tricks, edition, **overrides):
    options = Options(edition=edition, **ALL_CARDS_IN, **overrides)
    rules = {**EDITIONS[edition], "kraken_lead": "would-have-won", **overrides}
    compared = 0
    for cards in tricks:
        if "tigress-pirate" in cards and "tigress-escape" in cards:
            continue
        result = trick_result(cards, options=options)
        assert naive_result(cards, rules) == {
            "lead_suit": result.lead_suit,
            "winner_index": result.winner_index,
            "winning_card": result.winning_card,
            "next_leader_index": result.next_leader_index,
            "bonus": result.bonus,
            "bonuses": sorted((bonus.card, bonus.points) for bonus in result.bonuses),
        }, cards
        compared += 1
    assert compared


@each_edition
def test_one_of_each_kind_of_card(edition):
    numbers = [number for number in (2, 13, 14) if number <= EDITIONS[edition]["highest_number"]]
    deck = [f"{suit}-{number}" for suit in SUITS for number in numbers]
    assert_agreement(tricks_from([*deck, *PAIRED, *SINGLE]), edition)


@each_edition
@pytest.mark.parametrize("kraken_lead", ["would-have-won", "next-seat"])
def test_copies_of_a_card(edition, kraken_lead):
    deck = [*FEW_NUMBERS, *SINGLE, *PAIRED * 2, "pirate", "pirate", "escape", "escape"]
    tricks = (
        cards
        for size in (2, 3, 4)
        for cards in product(dict.fromkeys(deck), repeat=size)
        if len(set(cards)) < size and all(cards.count(card) <= deck.count(card) for card in cards)
    )
    assert_agreement(tricks, edition, kraken_lead=kraken_lead)


@each_edition
def test_the_seat_after_the_kraken_leads(edition):
    tricks = tricks_from([*FEW_NUMBERS, *PAIRED, *SINGLE])
    assert_agreement(tricks, edition, kraken_lead="next-seat")


@each_edition
def test_named_pirates(edition):
    deck = [*NAMED_PIRATES, "tigress-pirate", "skull-king", "mermaid", "green-2"]
    assert_agreement(tricks_from(deck), edition, pirate_abilities=True)


@pytest.mark.parametrize(
    "override",
    [
        {"lead_after_character": "next-number"},
        {"king_takes": "all-pirates"},
        {"king_takes": "all-and-tigress"},
        {"mermaid_takes_king": 7, "pirate_takes_mermaid": 3},
    ],
    ids=str,
)
def test_an_option_overrides_the_edition(override):
    deck = ["green-14", "pirate", "mermaid", *SINGLE]
    assert_agreement(tricks_from(deck), "2018", **override)
