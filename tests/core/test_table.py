"""The checks that any state must pass."""

import pytest

from referee.core.errors import BadInput, ImpossibleState, InvalidRequest
from referee.core.table import check_figure, check_format, check_names, check_seated, seats_of


def fault(check, *values):
    with pytest.raises(BadInput) as error:
        check(*values)
    assert error.value.message.endswith(".")
    return type(error.value), error.value.pointer


@pytest.mark.parametrize("version", [0, 2])
def test_only_format_1_is_read(version):
    assert fault(check_format, version) == (InvalidRequest, "/format")


def test_a_name_of_1_to_64_characters_has_a_seat():
    assert seats_of(["B", "A" * 64], 2) == {"B": 0, "A" * 64: 1}


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Bo", "Cy", "Di"]])
def test_a_table_has_from_two_players_to_the_games_most(names):
    assert fault(seats_of, names, 3) == (InvalidRequest, "/players")


@pytest.mark.parametrize(
    ("name", "kind"), [("", InvalidRequest), ("A" * 65, InvalidRequest), ("Ann", ImpossibleState)]
)
def test_a_bad_name_is_pointed_at(name, kind):
    assert fault(seats_of, ["Ann", name], 2) == (kind, "/players/1/name")
    assert fault(check_names, ["Ann", name]) == (kind, "/players/1")


def test_a_name_in_a_state_is_a_players():
    check_seated(None, {"Ann": 0}, "turn")
    check_seated("Ann", {"Ann": 0}, "turn")
    assert fault(check_seated, "Zed", {"Ann": 0}, "turn") == (ImpossibleState, "/turn")


@pytest.mark.parametrize(("last", "beyond"), [(-5, -6), (10**9, 10**9 + 1)])
def test_a_figure_has_bounds(last, beyond):
    path = ("players", 0, "score")
    check_figure(last, -5, *path)
    assert fault(check_figure, beyond, -5, *path) == (ImpossibleState, "/players/0/score")
