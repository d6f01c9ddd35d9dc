"""The five named pirates."""

import pytest

from referee.skull_king import ChangeBid, ChooseLeader, Delta, Discard, Play, Wager
from tests.skull_king.tables import (
    ANY,
    after,
    cards,
    events,
    offered,
    refused,
    ruling_on,
    seat,
    table,
    waiting,
)


def won_with(pirate, bo=ANY, dealt=3):
    """Bo takes the first trick."""
    state = table(dealt, ANY, bo, pirate_abilities=True)
    return ruling_on(state, f"Ann escape, Bo pirate-{pirate}")


USES = {
    "rosie": lambda player: ChooseLeader(player, "Ann"),
    "bendt": lambda player: Discard(player, (None, "green-1")),
    "rascal": lambda player: Wager(player, 10),
    "harry": lambda player: ChangeBid(player, 1),
}


@pytest.mark.parametrize("pirate", USES)
def test_only_the_winner_moves_and_only_with_that_ability(pirate):
    state = won_with(pirate).state
    message = refused(state, USES[pirate]("Ann"), "not-your-turn", awaited=["Bo"])
    assert pirate.title() in message
    for move in [Play("Bo", "escape"), *(USES[other]("Bo") for other in USES if other != pirate)]:
        why = refused(state, move, "wrong-phase", move=move.type, phase="ability", awaited=["Bo"])
        assert pirate.title() in why


@pytest.mark.parametrize(
    ("pirate", "event", "unverified", "leader"),
    [
        ("rosie", ("leader-chosen", "Bo", "Ann"), [], "Ann"),
        ("bendt", ("cards-discarded", "Bo", 2), ["card-in-hand"], "Bo"),
        ("rascal", ("wager-made", "Bo", 10), [], "Bo"),
        ("harry", ("bid-changed", "Bo", 1), [], "Bo"),
    ],
)
def test_play_goes_on_after_the_ability(pirate, event, unverified, leader):
    ruling = ruling_on(won_with(pirate).state, USES[pirate]("Bo"))
    assert (events(ruling), ruling.unverified, ruling.deltas) == ([event], unverified, [])
    assert waiting(ruling.state) == ("play", leader)


def test_rosie_chooses_among_the_players():
    state = won_with("rosie").state
    assert offered(state) == {ChooseLeader("Bo", "Ann"), ChooseLeader("Bo", "Bo")}
    refused(state, ChooseLeader("Bo", "Zed"), "invalid-target", target="Zed", players=("Ann", "Bo"))


def test_bendt_draws_and_must_discard_as_many():
    ruling = won_with("bendt", "pirate-bendt green-1 green-2")
    assert events(ruling)[2:] == [("cards-drawn", "Bo", 2)]
    state = ruling.state
    assert state.players[1].hand == cards("green-1 green-2 ? ?")
    refused(state, Discard("Bo", ("green-1",)), "wrong-card-count", expected=2, given=1)
    ruling = ruling_on(state, Discard("Bo", ["green-2", "green-1"]))
    bo = ruling.state.players[1]
    assert (bo.hand, bo.discards, ruling.unverified) == (cards("? ?"), cards("green-2 green-1"), [])


def test_unnamed_discards_claim_nothing_to_take_on_trust():
    assert ruling_on(won_with("bendt").state, Discard("Bo", (None, None))).unverified == []


def test_bendt_is_offered_no_discard_that_is_elsewhere():
    state = table(
        2, "skull-king", "green-1 ? ?", leader="Bo", pirate_abilities=True, ability="pirate-bendt"
    )
    pairs = {move.cards for move in offered(state)}
    assert {(None, None), (None, "green-1"), ("escape", "escape")} <= pairs
    assert not any("skull-king" in pair or pair == ("green-1", "green-1") for pair in pairs)
    assert {move.player for move in offered(state)} == {"Bo"}


def test_the_rascal_wagers_one_of_three_sums():
    state = won_with("rascal").state
    assert offered(state) == {Wager("Bo", 0), Wager("Bo", 10), Wager("Bo", 20)}
    refused(state, Wager("Bo", 30), "invalid-wager", points=30)


@pytest.mark.parametrize(("bid", "wager_points"), [(1, 20), (2, -20)])
def test_a_score_line_itemises_its_wager(bid, wager_points):
    state = after(won_with("rascal", seat(bid=bid), dealt=2).state, Wager("Bo", 20))
    assert ruling_on(state, "Bo escape, Ann green-1").scores[1].wager_points == wager_points


def test_juanita_looks_and_play_goes_on():
    ruling = won_with("juanita")
    assert events(ruling)[2:] == [("undealt-seen", "Bo")]
    assert (ruling.state.undealt_seen_by, waiting(ruling.state)) == ("Bo", ("play", "Bo"))


def test_harry_keeps_the_bid_in_range():
    state = won_with("harry").state
    assert offered(state) == {ChangeBid("Bo", 0), ChangeBid("Bo", 1)}
    refused(state, ChangeBid("Bo", -1), "bid-out-of-range", bid=-1, cards_dealt=3)
    refused(state, ChangeBid("Bo", 2), "bid-out-of-range", by=2)


def test_harry_changes_a_hidden_bid_on_trust():
    state = won_with("harry", seat(bid=None, has_bid=True)).state
    ruling = ruling_on(state, ChangeBid("Bo", -1))
    assert (ruling.unverified, ruling.state.players[1].bid) == (["bidding"], None)


def test_harrys_move_may_score_the_round_without_winning_a_trick():
    ruling = ruling_on(won_with("harry", dealt=1).state, ChangeBid("Bo", 1))
    assert (ruling.trick, ruling.deltas) == (None, [Delta("Ann", 0, 10), Delta("Bo", 0, 20)])
