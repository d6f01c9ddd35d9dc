"""Loot allies its player with the trick's winner."""

from referee.skull_king import Options, trick_result
from tests.skull_king.tables import ANY, events, ruling_on, seat, table


def test_each_loot_is_an_alliance_of_its_own_player():
    state = table(2, ANY, ANY, ANY, leader="Bo", loot=True)
    ruling = ruling_on(state, "Bo loot, Cy green-1, Ann loot")
    assert ruling.trick.ally_indexes == [0, 2]
    assert events(ruling)[2:] == [("alliance-made", "Bo", "Cy"), ("alliance-made", "Ann", "Cy")]
    assert [player.allies for player in ruling.state.players] == [("Cy",), ("Cy",), ()]


def test_a_score_line_itemises_its_alliances():
    state = table(2, seat(allies=("Bo",)), seat(bid=2, won=1), ANY, loot=True)
    scores = ruling_on(state, "Ann loot, Bo pirate, Cy escape").scores
    assert [(line.alliance_points, line.points) for line in scores] == [(40, 60), (40, 80), (0, 20)]


def test_without_his_option_graybeard_is_a_name_like_any_other():
    trick, names = ["loot", "green-1"], ["Graybeard", "Ann"]
    assert trick_result(trick, names, Options(loot=True)).ally_indexes == [0]
    assert trick_result(trick, names, Options(loot=True, graybeard=True)).ally_indexes == []
