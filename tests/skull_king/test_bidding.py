"""Bids: once each, in any order, and secret until the last."""

import pytest

from referee.skull_king import Bid, Play
from referee.skull_king.events import ShownBid
from tests.skull_king.tables import (
    ANY,
    TO_BID,
    after,
    events,
    offered,
    refused,
    ruling_on,
    seat,
    table,
    waiting,
)


def test_a_bid_is_announced_without_its_number():
    ruling = ruling_on(table(3, TO_BID, TO_BID, TO_BID), Bid("Bo", 2))
    assert events(ruling) == [("bid-made", "Bo")]
    assert (ruling.deltas, ruling.unverified) == ([], [])
    assert waiting(ruling.state) == ("bid", "Ann", "Cy")
    assert [each.cannonball for each in ruling.state.players] == [None, False, None]


def test_the_last_bid_shows_all_that_the_state_knows():
    hidden = seat(bid=None, has_bid=True)
    state = table(3, seat(bid=1), hidden, TO_BID, scoring="rascal", cannonball=True)
    shown = ShownBid("Ann", 1, False), ShownBid("Bo", None, None), ShownBid("Cy", 3, True)
    ruling = ruling_on(state, Bid("Cy", 3, cannonball=True))
    assert events(ruling) == [("bid-made", "Cy"), ("bids-shown", shown)]


def test_every_bid_up_to_the_cards_dealt_is_offered():
    assert offered(table(2, ANY, TO_BID)) == {Bid("Bo", 0), Bid("Bo", 1), Bid("Bo", 2)}


@pytest.mark.parametrize("bid", [-1, 4])
def test_a_bid_out_of_range(bid):
    state = table(3, TO_BID, TO_BID)
    refused(state, Bid("Bo", bid, cannonball=True), "bid-out-of-range", bid=bid, cards_dealt=3)


def test_a_bid_stands():
    refused(after(table(3, TO_BID, TO_BID), Bid("Bo", 1)), Bid("Bo", 1), "already-bid")


def test_a_cannonball_names_its_option():
    state = table(3, TO_BID, TO_BID, scoring="rascal")
    refused(state, Bid("Bo", 1, cannonball=True), "not-in-this-variant", option="cannonball")


def test_a_card_waits_for_those_yet_to_bid():
    state, move = table(3, ANY, TO_BID, TO_BID), Play("Ann", "pirate")
    message = refused(state, move, "wrong-phase", move="play", phase="bid", awaited=["Bo", "Cy"])
    assert "Bo and Cy to bid" in message


def test_a_late_bid_is_told_who_plays():
    state, move = table(3, ANY, ANY, trick="pirate"), Bid("Ann", 1)
    message = refused(state, move, "wrong-phase", move="bid", phase="play", awaited=["Bo"])
    assert "Bo to play" in message


def test_a_stranger_is_told_who_is_seated():
    refused(table(3, TO_BID, TO_BID), Bid("Zed", 1), "unknown-player", players=("Ann", "Bo"))


def test_with_the_option_each_bid_is_offered_both_ways():
    state = table(1, TO_BID, ANY, scoring="rascal", cannonball=True)
    assert offered(state) == {Bid("Ann", bid, kind) for bid in (0, 1) for kind in (False, True)}
