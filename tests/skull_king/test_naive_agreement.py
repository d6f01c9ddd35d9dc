"""The engine and the naive statement of the rules agree on every small trick."""

from itertools import permutations, product

import pytest

from referee.skull_king import Options, playable, trick_result
from tests.skull_king import naive_trick as naive
from tests.skull_king.naive_trick import EDITIONS, MONSTERS, NAMED_PIRATES, SUITS

OLDER_CARDS_IN = dict.fromkeys(("mermaids", "loot", "kraken", "white_whale"), True)
PACK_IN = dict.fromkeys(
    ("expansion", "first_mate", "stingray", "davy_jones", "walk_the_plank", "last_volley"), True
)
PAIRED = ("pirate", "mermaid", "escape", "loot")
SINGLE = ("skull-king", "tigress-pirate", "tigress-escape", "kraken", "white-whale")
PACK = ("pirate-mary", "first-mate", "stingray", "davy-jones", "plank", "last-volley")
FEW_NUMBERS = ("green-2", "yellow-13", "black-2")
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")

each_older_edition = pytest.mark.parametrize("edition", ["2013", "2018", "2021"])


def options_and_rules(edition, **overrides):
    return (
        Options(edition=edition, **OLDER_CARDS_IN, **overrides),
        {**EDITIONS[edition], **overrides},
    )


def tricks_from(deck, sizes=(2, 3, 4)):
    """Every trick of so many of these cards."""
    return (cards for size in sizes for cards in permutations(deck, size))


def can_be_played(cards, rules):
    """No card is there twice under two names, and the Wild 15 has taken the suit that it must."""
    for plays in naive.PLAYED_AS.values():
        if len(set(plays).intersection(cards)) > 1:
            return False
    wild = naive.first(cards, naive.WILDS)
    return wild is None or cards[wild] in naive.naive_playable(["wild-15"], cards[:wild], rules)


def seatings(cards):
    """Each card's seat: as in a round's last trick, and with the last as the Volley's second."""
    seats = list(range(len(cards)))
    yield seats
    if len(cards) > 2 and "last-volley" in cards[:-1]:
        yield [*seats[:-1], cards.index("last-volley")]


def engine_result(cards, seats, options, plank_index):
    result = trick_result(cards, [NAMES[seat] for seat in seats], options, plank_index=plank_index)
    davy_jones = result.davy_jones
    return {
        "lead_suit": result.lead_suit,
        "winner_index": result.winner_index,
        "winning_card": result.winning_card,
        "next_leader": NAMES.index(result.next_leader),
        "bonus": result.bonus,
        "bonuses": sorted((bonus.card, bonus.points) for bonus in result.bonuses),
        "ally_indexes": list(result.ally_indexes),
        "plank_index": result.plank_index,
        "davy_jones": davy_jones and (NAMES.index(davy_jones.player), davy_jones.points),
    }


def assert_agreement(tricks, edition, **overrides):
    options, rules = options_and_rules(edition, **overrides)
    compared = 0
    for cards in tricks:
        if not can_be_played(cards, rules):
            continue
        for seats, plank_index in product(seatings(cards), naive.plank_choices(cards)):
            expected = naive.naive_result(cards, seats, rules, plank_index)
            assert engine_result(cards, seats, options, plank_index) == expected, (cards, seats)
            compared += 1
    assert compared


@each_older_edition
def test_one_of_each_kind_of_card(edition):
    top = EDITIONS[edition]["highest_number"]
    numbers = ["green-2", "yellow-2", "black-2", *(f"{suit}-{top}" for suit in SUITS)]
    assert_agreement(tricks_from([*numbers, *PAIRED, *SINGLE]), edition)


@each_older_edition
def test_low_and_high_numbers_of_every_suit(edition):
    numbers = [number for number in (2, 13, 14) if number <= EDITIONS[edition]["highest_number"]]
    deck = [f"{suit}-{number}" for suit in SUITS for number in numbers]
    assert_agreement(tricks_from([*deck, *PAIRED, *SINGLE], (2, 3)), edition)


@pytest.mark.parametrize("size", [2, 3, pytest.param(4, marks=pytest.mark.slow)])
def test_one_of_each_kind_of_card_with_the_pack(size):
    numbers = ["green-8-extra", "green-0-14-low", "yellow-14", "black-7-extra", "wild-15-green"]
    assert_agreement(tricks_from([*numbers, *PAIRED, *SINGLE, *PACK], [size]), "2024", **PACK_IN)


def test_the_numbers_of_the_pack():
    faces = ("7", "7-extra", "14", "0-14-low", "0-14-high")
    deck = [f"{suit}-{face}" for suit in ("purple", "black") for face in faces]
    deck += ["yellow-8", "yellow-8-extra", *naive.WILDS, "white-whale", "stingray", "pirate"]
    assert_agreement(tricks_from(deck, (2, 3)), "2024", **PACK_IN)


@each_older_edition
@pytest.mark.parametrize("kraken_lead", ["would-have-won", "next-seat"])
def test_copies_of_a_card(edition, kraken_lead):
    deck = [*FEW_NUMBERS, *SINGLE, *PAIRED * 2, "pirate", "pirate", "escape", "escape"]
    assert_agreement(tricks_with_copies(deck), edition, kraken_lead=kraken_lead)


def test_copies_of_a_card_with_the_pack():
    deck = ["green-2", "skull-king", "kraken", "white-whale", *PACK, *PAIRED * 2, "pirate"]
    assert_agreement(tricks_with_copies(deck), "2024", **PACK_IN)


def tricks_with_copies(deck):
    """Every trick of two to four of these cards in which some card is repeated."""
    return (
        cards
        for size in (2, 3, 4)
        for cards in product(dict.fromkeys(deck), repeat=size)
        if len(set(cards)) < size and all(cards.count(card) <= deck.count(card) for card in cards)
    )


@each_older_edition
def test_the_seat_after_the_kraken_leads(edition):
    tricks = tricks_from([*FEW_NUMBERS, *PAIRED, *SINGLE])
    assert_agreement(
        (cards for cards in tricks if "kraken" in cards), edition, kraken_lead="next-seat"
    )


@pytest.mark.parametrize(
    ("edition", "overrides"),
    [("2018", {}), ("2021", {"kraken_lead": "next-seat"}), ("2013", {"highest_number": 14})],
    ids=str,
)
def test_the_pack_with_an_older_edition(edition, overrides):
    deck = ["green-2", "yellow-14", "loot", "mermaid", "skull-king", "kraken", "white-whale", *PACK]
    assert_agreement(tricks_from(deck, (2, 3)), edition, **PACK_IN, **overrides)


def test_five_cards_settled_in_order():
    deck = ["last-volley", "plank", "davy-jones", "kraken", "stingray", "pirate", "green-2"]
    assert_agreement(tricks_from(deck, [5]), "2024", **PACK_IN)


@each_older_edition
def test_named_pirates(edition):
    deck = [*NAMED_PIRATES, "tigress-pirate", "skull-king", "mermaid", "green-2"]
    assert_agreement(tricks_from(deck), edition, pirate_abilities=True)


def test_named_pirates_with_the_pack():
    deck = [*NAMED_PIRATES, "pirate-mary", "first-mate", "plank", "skull-king", "mermaid"]
    assert_agreement(tricks_from(deck, (2, 3)), "2024", pirate_abilities=True, **PACK_IN)


@pytest.mark.parametrize(
    "override",
    [
        {"lead_after_character": "next-number"},
        {"king_takes": "all-pirates"},
        {"king_takes": "all-and-tigress"},
        {"whale_lead": "would-have-won"},
        {"mermaid_takes_king": 7, "pirate_takes_mermaid": 3},
        {"fourteen_points": 1, "black_fourteen_points": 4, "king_takes_pirate": 16},
        {"fourteen_points": 0, "king_takes_pirate": 0, "king_takes": "all-and-tigress"},
    ],
    ids=str,
)
def test_an_option_overrides_the_edition(override):
    deck = ["green-14", "black-14", "pirate", "mermaid", "first-mate", *SINGLE]
    assert_agreement(tricks_from(deck, (2, 3)), "2018", first_mate=True, **override)


@pytest.mark.parametrize("frees_suit", naive.FREED_BY)
@pytest.mark.parametrize("lead_after_character", ["none", "next-number"])
def test_what_may_be_played(frees_suit, lead_after_character):
    options, rules = options_and_rules(
        "2024", frees_suit=frees_suit, lead_after_character=lead_after_character, **PACK_IN
    )
    hands = [
        ("green-5", "yellow-5", "black-5", "tigress", "pirate-mary"),
        ("yellow-5", "purple-7-extra", "wild-15"),
        ("green-0-14", "black-0-14", "wild-15"),
        ("purple-5", "escape"),
    ]
    deck = ["green-2", "yellow-0-14-high", "black-8-extra", "loot", "pirate", "first-mate"]
    deck += [*MONSTERS, "davy-jones", "plank", "last-volley"]
    for trick, hand in product(tricks_from(deck, (0, 1, 2, 3)), hands):
        answer = playable(hand, trick, options)
        assert sorted(answer.playable) == naive.naive_playable(hand, trick, rules), (hand, trick)
        assert answer.lead_suit == naive.suit_to_follow(trick, rules), trick
