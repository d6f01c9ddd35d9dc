"""Seeded draws: the documented method, and fairness."""

import hashlib
import hmac
import math
from collections import Counter

import pytest

from referee import coup, skull_king
from referee.core.chance import draw, new_seed, pick

NAMES = ["Ann", "Bo", "Cy", "Di"]
SUITS = ["green", "yellow", "purple", "black"]
DECK_2018 = [f"{suit}-{number}" for suit in SUITS for number in range(1, 15)]
DECK_2018 += ["escape"] * 5 + ["pirate"] * 5 + ["tigress", "skull-king"]


def by_the_manual(seed, label, deck):
    """The whole deck in the order of drawing, as docs/formats.md tells it."""
    stream = b"".join(
        hmac.new(seed.encode(), f"{label}/{block}".encode(), hashlib.sha256).digest()
        for block in range(20)
    )
    deck, drawn = list(deck), []
    while deck:
        word, stream = int.from_bytes(stream[:4], "big"), stream[4:]
        if word < 2**32 // len(deck) * len(deck):
            drawn.append(deck.pop(word % len(deck)))
    return drawn


@pytest.mark.parametrize("seed", ["golden", "Åse ☠", "x" * 200])
def test_draws_follow_the_documented_method(seed):
    assert list(draw(seed, "any", DECK_2018, 68)) == by_the_manual(seed, "any", DECK_2018)


def test_skull_king_deals_each_round_seat_by_seat():
    state = skull_king.new(NAMES[:2], skull_king.Options(schedule=(3, 2)), "golden")
    first = by_the_manual("golden", "round/1", DECK_2018)
    assert [list(player.hand) for player in state.players] == [first[:3], first[3:6]]
    while state.round == 1:
        state = skull_king.judge(state, skull_king.legal_moves(state)[0].moves[0]).state
    second = by_the_manual("golden", "round/2", DECK_2018)
    assert [list(player.hand) for player in state.players] == [second[:2], second[2:4]]


def test_the_fullest_deck_is_in_the_documented_order():
    options = skull_king.Options(
        edition="2021",
        loot=True,
        kraken=True,
        white_whale=True,
        pirate_abilities=True,
        graybeard=True,
        schedule=(24,),
    )
    pirates = [f"pirate-{name}" for name in ("rosie", "bendt", "rascal", "juanita", "harry")]
    deck = [*DECK_2018[:61], *pirates, "tigress", "skull-king", "mermaid", "mermaid"]
    deck += ["loot", "loot", "kraken", "white-whale"]
    state = skull_king.new(NAMES[:2], options, "golden")
    dealt = state.players[0].hand + state.players[1].hand + state.graybeard.hand
    assert list(dealt) == by_the_manual("golden", "round/1", deck)[:72]


def test_words_that_would_bias_a_pick_are_skipped():
    # 2**32 leaves 1 over when split in threes, so its last word would favour index 0.
    assert pick(iter([2**32 - 1, 2**32 - 1, 5]), 3) == 2
    assert pick(iter([2**32 - 2]), 3) == (2**32 - 2) % 3


def test_a_generated_seed_has_128_bits():
    seeds = {skull_king.new(NAMES).seed, coup.new(NAMES).seed, new_seed()}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16, 16, 16]


def chi_squared_z(hands_of, deck, games):
    """How far the counts of each card at each seat are from equal, in standard deviations."""
    seen = Counter(
        (seat, card)
        for game in range(games)
        for seat, hand in enumerate(hands_of(f"fair-{game}"))
        for card in hand
    )
    each, copies = seen.total() / len(NAMES) / len(deck), Counter(deck)
    cells = [(seen[seat, c], each * n) for seat in range(len(NAMES)) for c, n in copies.items()]
    statistic = sum((count - expected) ** 2 / expected for count, expected in cells)
    freedom = len(NAMES) * (len(copies) - 1)
    # Wilson and Hilferty's normal approximation.
    spread = 2 / (9 * freedom)
    return ((statistic / freedom) ** (1 / 3) - (1 - spread)) / math.sqrt(spread)


def skull_king_hands(seed):
    state = skull_king.new(NAMES, skull_king.Options(schedule=(5,)), seed)
    return [player.hand for player in state.players]


def coup_hands(seed):
    return [player.cards for player in coup.new(NAMES, seed=seed).players]


COUP_DECK = ["duke", "assassin", "captain", "ambassador", "contessa"] * 3
# One-sided, at a level of 0.001.
CRITICAL_Z = 3.09


@pytest.mark.parametrize(
    ("hands", "deck"), [(skull_king_hands, DECK_2018), (coup_hands, COUP_DECK)]
)
def test_every_card_reaches_every_seat_equally_often(hands, deck):
    assert chi_squared_z(hands, deck, 6000) < CRITICAL_Z


def test_the_fairness_test_notices_a_slightly_crooked_deal():
    def crooked(seed):
        hands = coup_hands(seed)
        return sorted(hands, key=lambda hand: "duke" not in hand) if seed[-1] == "0" else hands

    assert chi_squared_z(crooked, COUP_DECK, 6000) > CRITICAL_Z
