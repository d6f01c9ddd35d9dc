"""Seeded deals and draws. Stored games depend on every one of these."""

import hmac

import pytest

from referee.coup import Challenge, Embezzle, Examine, Exchange, Options, Show, Tax, Verdict, new
from tests.coup.tables import ALL_PASS, after, ann, bo, cy, hand, table

BASE = ["duke", "assassin", "captain", "ambassador", "contessa"]
WITH_INQUISITOR = ["duke", "assassin", "captain", "contessa", "inquisitor"]
SEEDS = [f"seed-{number}" for number in range(12)]


def documented_draw(seed, draws, number, elsewhere="", characters=BASE, copies=3):
    """The method of docs/formats.md, written out without the engine."""
    deck = [card for card in characters for _ in range(copies - elsewhere.split().count(card))]
    stream = b"".join(
        hmac.new(seed.encode(), f"draw/{draws}/{block}".encode(), "sha256").digest()
        for block in range(8)
    )
    cards = []
    while len(cards) < number:
        word, stream = int.from_bytes(stream[:4], "big"), stream[4:]
        if word < 2**32 // len(deck) * len(deck):
            cards.append(deck.pop(word % len(deck)))
    return tuple(cards)


def dealt(state):
    return tuple(card for player in state.players for card in player.cards)


def test_the_golden_deal():
    expected = hand("captain duke contessa assassin ambassador contessa")
    assert documented_draw("golden", 0, 6) == expected
    assert dealt(new(["Ann", "Bo", "Cy"], seed="golden")) == expected


@pytest.mark.parametrize(("players", "copies"), [(2, 3), (6, 3), (7, 4), (10, 5)])
@pytest.mark.parametrize("characters", [BASE, WITH_INQUISITOR])
def test_the_deal_gives_two_cards_to_each_seat_in_turn(players, copies, characters):
    options = Options(inquisitor="inquisitor" in characters)
    state = new([f"P{seat}" for seat in range(players)], options, "sé")
    assert dealt(state) == documented_draw("sé", 0, 2 * players, "", characters, copies)
    assert (state.seed, state.draws) == ("sé", 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_exchange_draws_from_the_cards_not_held_or_face_up(seed):
    state = table(cy("captain", "assassin"), seed=seed, draws=5)
    state = after(state, Exchange("Ann"), ALL_PASS)
    elsewhere = "duke assassin captain contessa captain assassin"
    assert (state.players[0].drawn, state.draws) == (documented_draw(seed, 5, 2, elsewhere), 6)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_proved_card_goes_in_before_the_draw(seed):
    state = after(table(seed=seed), Tax("Ann"), Challenge("Bo"))
    card = documented_draw(seed, 0, 1, "assassin captain contessa captain assassin")
    assert (state.players[0].cards, state.draws) == (("assassin", *card), 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_embezzlers_whole_hand_goes_in_before_the_draw(seed):
    state = table(ann("contessa assassin"), reformation=True, seed=seed)
    state = after(state, Embezzle("Ann"), Challenge("Bo"))
    elsewhere = "captain contessa captain assassin"
    assert state.players[0].cards == documented_draw(seed, 0, 2, elsewhere)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_examined_card_goes_in_after_the_draw(seed):
    state = after(table(inquisitor=True, seed=seed), Examine("Ann", "Bo"), ALL_PASS)
    state = after(state, Show("Bo", "captain"), Verdict("Ann", True))
    elsewhere = "duke assassin captain contessa captain assassin"
    card = documented_draw(seed, 0, 1, elsewhere, WITH_INQUISITOR)
    assert (state.players[1].cards, state.draws) == (("contessa", *card), 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_unknown_cards_stay_unknown_and_take_nothing_from_the_draw(seed):
    state = after(table(bo("? ?"), cy("duke duke"), seed=seed), Exchange("Ann"), ALL_PASS)
    assert state.players[0].drawn == documented_draw(seed, 0, 2, "duke assassin duke duke")
    assert state.players[1] == bo("? ?")


def test_every_card_reaches_every_place_equally_often():
    deals = 1500
    hands = [dealt(new(["Ann", "Bo", "Cy"], seed=str(seed))) for seed in range(deals)]
    expected = deals / len(BASE)
    for place in zip(*hands, strict=True):
        chi_squared = sum((place.count(card) - expected) ** 2 / expected for card in BASE)
        # Four degrees of freedom exceed this once in a thousand.
        assert chi_squared < 18.47
