"""Each event's sentence and type."""

import re
from typing import get_args

import pytest

from referee.core.deal import CardsDrawn, CardsNamed
from referee.core.ruling import Event, GameWon
from referee.coup import events
from referee.coup.action_table import ActionName

SENTENCES = [
    (events.ActionDeclared("Ann", "foreign-aid", None, None, 0), "Ann asks for foreign aid."),
    (
        events.ActionDeclared("Ann", "coup", "Bo", None, 7),
        "Ann pays 7 coins to launch a coup against Bo.",
    ),
    (
        events.ActionDeclared("Ann", "assassinate", "Bo", "assassin", 3),
        "Ann claims the Assassin and pays 3 coins to assassinate Bo.",
    ),
    (
        events.ActionDeclared("Ann", "embezzle", None, "duke", 0),
        "Ann claims not to hold a Duke, to embezzle the reserve.",
    ),
    (events.Passed("Bo"), "Bo passes."),
    (
        events.BlockDeclared("Bo", "steal", "captain"),
        "Bo claims the Captain to block the steal.",
    ),
    (
        events.ClaimProved("Ann", ("captain", None)),
        "Ann proves the claim by showing a Captain and an unknown card.",
    ),
    (
        events.ClaimProved("Ann", (None, None), "duke"),
        "Ann proves the claim by showing a hand with no Duke.",
    ),
    (
        events.ClaimProved("Ann", ("captain", "captain"), "duke"),
        "Ann proves the claim by showing two Captains. There is no Duke in that hand.",
    ),
    (
        events.ChallengeSettled("Ann", "Bo", "duke", "challenge-lost", "Bo"),
        "Bo loses the challenge against Ann.",
    ),
    (events.CardsReplaced("Ann", 1), "Ann swaps 1 card for a new one from the deck."),
    (
        events.ActionFailed("Ann", "steal", "blocked"),
        "Ann's steal is blocked.",
    ),
    (events.CostRefunded("Ann", 3), "Ann gets 3 coins back."),
    (events.CoinsTaken("Ann", 4, "reserve"), "Ann takes 4 coins from the reserve."),
    (events.CoinsStolen("Ann", "Bo", 1), "Ann steals 1 coin from Bo."),
    (events.CardsDrawn("Ann", 2), "Ann draws 2 cards."),
    (events.CardsReturned("Ann", 2), "Ann returns 2 cards to the deck."),
    (events.CardShown("Bo", "Ann"), "Bo shows a card to Ann."),
    (events.VerdictGiven("Ann", "Bo", True), "Ann makes Bo swap the card."),
    (events.VerdictGiven("Ann", "Bo", False), "Ann lets Bo keep the card."),
    (events.Converted("Bo", "loyalist"), "Bo is now a Loyalist."),
    (events.Forfeited("Bo", ("duke",)), "Bo leaves the game and turns up a Duke."),
    (events.Forfeited("Bo", (None,)), "Bo leaves the game and turns up an unknown card."),
    (events.Forfeited("Bo", (None, None)), "Bo leaves the game and turns up two unknown cards."),
    (events.Forfeited("Bo", ("duke", "duke")), "Bo leaves the game and turns up two Dukes."),
    (
        events.Forfeited("Bo", ("duke", "captain")),
        "Bo leaves the game and turns up a Duke and a Captain.",
    ),
    (events.Eliminated("Bo"), "Bo is out."),
    (events.CoinsReturned("Bo", 2), "Bo returns 2 coins to the treasury."),
]


@pytest.mark.parametrize(("event", "sentence"), SENTENCES)
def test_an_event_says_who_did_what(event, sentence):
    assert event.message == sentence


@pytest.mark.parametrize("event", events.EVENTS)
def test_an_events_type_is_its_name_in_kebab_case(event):
    assert event.type == "-".join(re.findall("[A-Z][a-z]+", event.__name__)).lower()


def test_every_event_is_listed_for_the_contract():
    own = {event for event in Event.__subclasses__() if event.__module__ == events.__name__}
    assert set(events.EVENTS) == {*own, CardsDrawn, CardsNamed, GameWon}


@pytest.mark.parametrize("action", get_args(ActionName))
def test_every_action_has_a_sentence(action):
    assert events.ActionDeclared("Ann", action, "Bo", "duke", 1).message.startswith("Ann ")


@pytest.mark.parametrize("reason", get_args(events.Failure))
def test_every_failure_has_a_sentence(reason):
    message = events.ActionFailed("Ann", "assassinate", reason).message
    assert re.fullmatch(r"Ann[a-z', ]+ assassination [a-z: ]+\.", message)
