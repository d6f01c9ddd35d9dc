"""An event's sentence tells what its fields do."""

import pytest

from referee.skull_king import events as e

BIDS = e.ShownBid("Ann", 0, False), e.ShownBid("Bo", 2, True), e.ShownBid("Cy", None, None)
POINTS = e.RoundPoints("Ann", 20, 50), e.RoundPoints("Bo", -10, 0)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (e.BidMade("Ann"), ["Ann"]),
        (e.BidsShown(BIDS), ["Ann bids 0,", "Bo bids 2 as a cannonball", "Cy bids a hidden"]),
        (e.CardPlayed("Ann", "green-1"), ["Ann plays the green 1."]),
        (e.Revoked("Ann", "green", 3), ["Ann", "green", "trick 3"]),
        (e.TrickWon("Ann", "pirate", 0), ["Ann", "pirate."]),
        (e.TrickWon("Ann", "pirate", 20), ["Ann", "pirate", "bonus of 20"]),
        (e.TrickWon("Graybeard", "black-14", 20), ["Graybeard wins the trick with the black 14."]),
        (e.TrickDestroyed("Bo"), ["No one", "Bo"]),
        (e.LeaderChosen("Ann", "Ann"), ["Ann keeps the lead"]),
        (e.CardForced("Ann", "Ann"), ["from their own hand"]),
        (e.AllianceMade("Ann", "Bo"), ["Ann's Loot", "Bo"]),
        (e.LeaderChosen("Ann", "Bo"), ["Ann chooses Bo"]),
        (e.CardsDrawn("Ann", 1), ["Ann draws 1 card."]),
        (e.CardsDiscarded("Ann", 2), ["Ann discards 2 cards"]),
        (e.WagerMade("Ann", 10), ["Ann", "10"]),
        (e.UndealtSeen("Ann"), ["Ann", "undealt"]),
        (e.BidChanged("Ann", -1), ["Ann lowers"]),
        (e.BidChanged("Ann", 0), ["Ann keeps"]),
        (e.BidChanged("Ann", 1), ["Ann raises"]),
        (e.RoundScored(3, POINTS), ["Round 3", "Ann +20 (total 50)", "Bo -10 (total 0)"]),
        (e.RoundStarted(9, 8, "Bo"), ["Round 9", "8 cards", "Bo"]),
    ],
)
def test_an_event_names_its_players_cards_and_figures(event, words):
    assert type(event) in e.EVENTS
    assert [word for word in words if word not in event.message] == []
