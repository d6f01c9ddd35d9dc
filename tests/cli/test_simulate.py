import hmac
import json
from itertools import pairwise

import pytest

from referee.cli.simulate import NAMES
from referee.games import GAMES

SHORT = ["--option", "schedule=1,2,3"]
EXTRAS = [f"--option={name}=true" for name in ("loot", "kraken", "white_whale", "pirate_abilities")]
TABLES = [
    ("skull-king", SHORT, 4),
    ("skull-king", [*SHORT, "--edition", "2021", *EXTRAS, "--players", "8"], 8),
    ("skull-king", [*SHORT, "--option", "graybeard=true"], 2),
    ("coup", [], 4),
    ("coup", ["--option=inquisitor=true", "--option=reformation=true", "--players=10"], 10),
]
each_table = pytest.mark.parametrize(("game", "flags", "seats"), TABLES)


@each_table
def test_each_line_is_a_move_with_the_routes_ruling(referee, client, game, flags, seats):
    steps = referee("simulate", game, *flags).records
    assert [step["index"] for step in steps] == list(range(len(steps)))
    assert len(steps[0]["state"]["players"]) == seats
    assert [step["state"] for step in steps[1:]] == [step["ruling"]["state"] for step in steps[:-1]]
    for step in steps:
        request = {"state": step["state"], "move": step["move"]}
        assert client.post(f"/v1/{game}/judge", json=request).json == step["ruling"]
        assert step["ruling"]["legal"]
    assert steps[-1]["ruling"]["phase"] == "over"


@each_table
def test_a_game_feeds_replay_and_a_line_feeds_judge(referee, game, flags, seats):
    played = referee("simulate", game, *flags)
    last = played.records[-1]
    replayed = referee("replay", game, "-", "--json", stdin=played.out).json
    assert (replayed["applied"], replayed["state"]) == (last["index"] + 1, last["ruling"]["state"])
    for line in (played.out.splitlines()[-1], json.dumps(last, indent=2)):
        assert referee("judge", game, "-", "--json", stdin=line).json == last["ruling"]


def test_what_cannot_be_fed_back_says_why(referee):
    one, two = (referee("simulate", "coup", "--games", games).out for games in (1, 2))
    assert "several games" in referee("replay", "coup", "-", stdin=two).error
    assert "more than one move" in referee("judge", "coup", "-", stdin=one).error
    cut = referee("replay", "coup", "-", stdin=one[:-9])
    assert cut.error.startswith(f"Line {len(one.splitlines())} ")


def test_the_seed_decides_and_more_games_only_add(referee):
    one, two, other = (
        referee("simulate", "coup", "--games", games, "--seed", seed).records
        for games, seed in [(1, "a"), (2, "a"), (1, "b")]
    )
    first, second = ([step for step in two if step["game"] == number] for number in (0, 1))
    assert first == one
    assert len({json.dumps([step["move"] for step in game]) for game in (one, second, other)}) == 3


def test_moves_are_chosen_as_documented(referee):
    """By HMAC alone, so no Python version changes them."""
    steps = referee("simulate", "coup", "--seed", "s", "--games", 2).records
    steps = [step for step in steps if step["game"] == 1]
    assert len(steps) > 10
    for before, step in pairwise(steps):
        moves = [move for each in before["ruling"]["next"] for move in each["moves"]]
        moves += [move for move in moves if move["type"] == "pass"] * 7
        moves.sort(key=lambda move: json.dumps(move, sort_keys=True, separators=",:"))
        digest = hmac.digest(b"s/1", f"simulate/{step['index']}/0".encode(), "sha256")
        assert step["move"] == moves[int.from_bytes(digest[:4]) % len(moves)]


def test_every_table_has_names_enough():
    assert len(NAMES) >= max(wire.game.most_players for wire in GAMES.values())


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["skull-king", "--players", "9"], "2 to 8"),
        (["coup", "--players", "-1"], "2 to 10"),
        (["coup", "--games", "0"], "--games"),
        (["coup", "--seed", "x" * 201], "--seed"),
        (["coup", "--edition", "2021"], "/options/edition"),
        (["skull-king", "--players", "3", "--option", "graybeard=true"], "graybeard"),
        (["chess"], "skull-king"),
    ],
)
def test_bad_input_names_its_cause_before_any_output(referee, args, cause):
    result = referee("simulate", *args)
    assert cause in result.error
    assert result.out == ""
