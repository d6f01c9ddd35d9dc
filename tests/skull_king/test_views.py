"""What each seat may see."""

from dataclasses import replace

import pytest

from referee.skull_king import Graybeard, ImpossibleState, Play, Player, judge, view_for
from tests.skull_king.tables import ANY, TO_BID, after, cards, fault, seat, table

EVERYTHING = {"pirate_abilities": True, "loot": True, "scoring": "rascal", "cannonball": True}
FIGURES = {"bid": 2, "cannonball": True, "won": 1, "bonus": 10, "score": 40, "wager": 20}


@pytest.mark.parametrize("viewer", ["Ann", "Bo", None])
def test_only_the_seed_hands_and_discards_are_hidden(viewer):
    ann = seat("green-2", allies=("Bo",), discards=cards("black-1 black-2"), **FIGURES)
    given = {"history": ["Ann loot pirate-rosie"], "leader": "Bo", "trick": "green-1"}
    state = table(4, ann, "", round=2, schedule=(1, 4), seed="s", **given, **EVERYTHING)
    ann = state.players[0]
    if viewer != "Ann":
        ann = replace(ann, hand=(None,), discards=(None, None))
    assert view_for(state, viewer) == replace(state, seed=None, players=(ann, state.players[1]))


def test_a_view_keeps_the_awaited_ability_and_the_end_of_the_game():
    for state in (
        table(3, ANY, ANY, pirate_abilities=True, ability="pirate-rosie", tricks_played=2),
        table(1, ANY, ANY, schedule=(1,), finished=True),
    ):
        assert view_for(state) == state


def test_a_view_keeps_graybeards_tricks_and_follower():
    state = table(2, ANY, ANY, graybeard=True, leader="Graybeard", tricks_played=1)
    state = replace(state, graybeard=Graybeard(("pirate",), 1, "Bo"))
    assert view_for(state, "Bo").graybeard == Graybeard((None,), 1, "Bo")


def test_an_open_bid_is_its_players_alone():
    state = table(2, seat(bid=2, cannonball=True), TO_BID, **EVERYTHING)
    assert view_for(state, "Ann") == state
    assert view_for(state, "Bo").players[0] == Player("Ann", (None, None), has_bid=True)


def test_a_stranger_has_no_view():
    assert fault(lambda: view_for(table(1, ANY, ANY), "Zed")) == (ImpossibleState, "/player")


def seen_by_bo(**more):
    """Seven hands of nine leave five cards."""
    return table(9, *[ANY] * 7, pirate_abilities=True, undealt_seen_by="Bo", **more)


def test_the_undealt_cards_are_sorted_and_for_juanitas_player_alone():
    state = seen_by_bo(undealt=cards("tigress ? black-1 green-10 green-9"))
    assert view_for(state, "Bo").undealt == cards("green-9 green-10 black-1 tigress ?")
    for other in ("Ann", None):
        view = view_for(state, other)
        assert (view.undealt, view.undealt_seen_by) == (None, "Bo")


def test_without_a_seed_the_undealt_cards_are_unknown():
    assert view_for(seen_by_bo(), "Bo").undealt == (None,) * 5
    assert view_for(table(1, ANY, ANY), None).undealt is None


def test_they_are_known_once_every_other_card_is():
    deck = [f"{suit}-{n}" for suit in ("green", "yellow", "purple", "black") for n in range(1, 15)]
    deck += [f"pirate-{name}" for name in ("rosie", "bendt", "rascal", "juanita", "harry")]
    deck += ["escape"] * 5
    hands = " ".join(deck[:33]), " ".join(deck[33:])
    state = table(33, *hands, pirate_abilities=True, undealt_seen_by="Bo")
    assert view_for(state, "Bo").undealt == ("tigress", "skull-king")


def test_an_undealt_card_is_in_no_hand():
    state = seen_by_bo(undealt=cards("skull-king ? ? ? ?"))
    assert judge(state, Play("Ann", "skull-king")).violation.code == "card-not-available"


def test_juanitas_look_ends_with_the_round():
    state = table(1, ANY, ANY, pirate_abilities=True, undealt_seen_by="Bo", undealt=(None,) * 66)
    state = after(state, "Ann escape, Bo escape")
    assert (state.undealt_seen_by, state.undealt) == (None, None)
