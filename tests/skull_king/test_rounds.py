"""The end of a trick, of a round and of the game: events, deltas and score lines."""

import pytest

from referee.skull_king import Delta, ImpossibleState, Play, Player, judge, legal_moves, replay
from referee.skull_king.events import RoundPoints
from tests.skull_king.tables import ANY, after, events, fault, ruling_on, seat, table


def test_a_trick_adds_to_what_its_winner_has():
    state = table(3, ANY, seat(won=1, bonus=10, score=50), trick="black-14")
    ruling = ruling_on(state, "Bo pirate")
    assert events(ruling) == [("card-played", "Bo", "pirate"), ("trick-won", "Bo", "pirate", 20)]
    assert (ruling.deltas, ruling.scores) == ([Delta("Bo", 1, 0)], None)
    winner = ruling.state.players[1]
    assert (winner.won, winner.bonus, winner.score) == (2, 30, 50)


def test_the_last_card_scores_the_round_and_starts_the_next():
    ann, bo = seat(bid=2, won=1, bonus=10, score=30), seat(bid=1, score=-20)
    ruling = ruling_on(table(2, ann, bo, schedule=(2, 3)), "Ann green-14, Bo green-1")
    assert events(ruling)[2:] == [
        (
            "round-scored",
            1,
            (
                RoundPoints("Ann", 60, 90, "classic-scoring"),
                RoundPoints("Bo", -10, -30, "classic-scoring"),
            ),
        ),
        ("round-started", 2, 3, "Bo"),
    ]
    assert ruling.deltas == [Delta("Ann", 1, 60), Delta("Bo", 0, -10)]
    assert vars(ruling.scores[0]) == {
        "name": "Ann",
        "bid": 2,
        "won": 2,
        "bonus": 20,
        "wager": 0,
        "cannonball": False,
        "allies": (),
        "exact_bonus": 0,
        "bid_change": 0,
        "adjustment": 0,
        "bid_points": 40,
        "bonus_points": 20,
        "alliance_points": 0,
        "wager_points": 0,
        "points": 60,
        "total": 90,
    }
    state = ruling.state
    assert (state.round, state.leader, state.tricks_played, state.history) == (2, "Bo", 0, ())
    assert state.players == (
        Player("Ann", (None,) * 3, has_bid=False, score=90),
        Player("Bo", (None,) * 3, has_bid=False, score=-30),
    )


def test_the_last_round_ends_the_game():
    state = table(1, seat(bid=1), seat(score=10), ANY, schedule=(1,))
    assert state.winners == ()
    ruling = ruling_on(state, "Ann pirate, Bo escape, Cy escape")
    assert events(ruling)[-1] == ("game-won", ("Ann", "Bo"))
    assert (ruling.state.phase, legal_moves(ruling.state)) == ("over", [])
    violation = judge(ruling.state, Play("Ann", "pirate")).violation
    assert (violation.code, violation.params) == ("game-over", {"winners": ("Ann", "Bo")})


def test_a_hidden_bid_stops_only_the_card_that_would_score_it():
    state = after(table(1, ANY, seat(bid=None, has_bid=True)), "Ann pirate")
    assert fault(lambda: judge(state, Play("Bo", "escape"))) == (ImpossibleState, "/players/1/bid")


def test_a_replay_sums_tricks_across_the_round():
    state = table(2, seat(bid=2), seat(bid=0, score=5))
    moves = [Play("Ann", "pirate"), Play("Bo", "escape")] * 2
    assert replay(state, moves).deltas == [Delta("Ann", 2, 40), Delta("Bo", 0, 20)]


def test_half_a_rascal_round_is_a_whole_number():
    line = ruling_on(table(1, ANY, ANY, scoring="rascal"), "Ann green-14, Bo green-1").scores[0]
    assert repr((line.bid_points, line.bonus_points, line.points)) == "(5, 5, 10)"


@pytest.mark.parametrize(
    ("options", "bid", "rule"),
    [
        ({}, {"bid": 0}, "zero-bid"),
        ({"scoring": "rascal"}, {"bid": 0}, "rascal-scoring"),
        ({"scoring": "rascal", "cannonball": True}, {"bid": 1, "cannonball": True}, "cannonball"),
    ],
)
def test_a_rounds_points_name_the_rule_that_scored_the_bid(options, bid, rule):
    ruling = ruling_on(
        table(1, seat("pirate", **bid), "escape", **options), "Ann pirate, Bo escape"
    )
    (scored,) = [event for event in ruling.events if event.type == "round-scored"]
    assert scored.scores[0].rule == rule
