"""A position ranks its players as a score sheet does."""

from dataclasses import astuple

from referee.skull_king import Leaver
from tests.skull_king.tables import seat, table


def ranks(*seats, **more):
    return [astuple(each) for each in table(1, *seats, **more).standings]


def test_equal_totals_share_a_rank_and_keep_their_seats_order():
    seats = [seat(score=score) for score in (-10, 40, 0, 40)]
    assert ranks(*seats) == [("Bo", 40, 1), ("Di", 40, 1), ("Cy", 0, 3), ("Ann", -10, 4)]


def test_whoever_has_given_up_ranks_below_all_who_have_not():
    seats = seat(score=20, forfeited=True), seat(score=20), seat(score=30)
    assert ranks(*seats, left=(Leaver("Ed", 90),)) == [
        ("Cy", 30, 1),
        ("Bo", 20, 2),
        ("Ed", 90, 3),
        ("Ann", 20, 4),
    ]


def test_a_position_has_them(client):
    state = {"round": 2, "players": [{"name": "Ann", "score": -10}, {"name": "Bo", "score": 20}]}
    answer = client.post("/v1/skull-king/view", json={"state": state}).json
    assert answer["standings"] == [
        {"name": "Bo", "total": 20, "rank": 1},
        {"name": "Ann", "total": -10, "rank": 2},
    ]
