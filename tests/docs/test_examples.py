"""The programs in examples/ play whole games against a running server."""

import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from examples import monte_carlo
from referee.skull_king import Bid, Player, State

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(url, script, *arguments, typed=""):
    return subprocess.run(
        [sys.executable, EXAMPLES / script, *arguments],
        env=os.environ | {"REFEREE_URL": url},
        input=typed,
        capture_output=True,
        text=True,
        timeout=300,
    )


def test_both_games_are_played_to_a_winner(server):
    done = run(server, "play_both.py")
    assert done.returncode == 0, done.stderr
    assert "Round 10 is scored" in done.stdout
    assert len(re.findall(r"wins? the game", done.stdout)) == 2


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_person_plays_against_bots_and_sees_no_other_hand(server, game):
    done = run(server, "against_bots.py", game, "--seed", "1", typed="x\n0\n" + "1\n" * 500)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Type a number") == 2
    assert re.search(r"(wins the game|share the win).\n$", done.stdout)
    others = re.findall(r"^  (?:Bo|Cy|Di) .*(?:hand|cards) (.*)$", done.stdout, re.M)
    assert set("".join(others)) == {"?", " "}


@contextmanager
def seated(port, token):
    with (
        socket.create_connection(("127.0.0.1", port), 60) as line,
        line.makefile("rw", 1) as stream,
    ):
        print(json.dumps({"token": token, "lang": "de"}), file=stream)
        yield stream


@pytest.mark.slow
@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_the_host_runs_a_table_with_a_reconnection_and_a_player_who_never_comes(server, game):
    command = [sys.executable, EXAMPLES / "host.py", game, "Ann", "Bo", "--bots", "Cy"]
    command += ["--seconds", "0.05", "--port", "0"]
    env = os.environ | {"REFEREE_URL": server}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as host:
        try:
            table = json.loads(host.stdout.readline())
            anns = next(iter(table["tokens"]))
            with seated(table["port"], "a guess") as stream:
                assert stream.readline() == ""
            with seated(table["port"], anns) as stream:
                assert json.loads(stream.readline())["player"] == "Ann"
            with seated(table["port"], anns) as stream:
                while not (packet := json.loads(stream.readline()))["view"]["winners"]:
                    assert (packet["language"], packet["view"]["state"]["seed"]) == ("de", None)
                    if packet["choices"] and not packet["violation"]:
                        sent = {
                            "move": packet["choices"][0]["move"],
                            "step": packet["view"]["step"],
                        }
                        print(json.dumps(sent), file=stream)
        finally:
            host.kill()
    assert packet["view"]["winners"][0] in packet["prompt"]


def test_with_no_server_an_example_says_how_to_start_one():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = run(f"http://127.0.0.1:{closed.getsockname()[1]}", "play_both.py")
    assert done.returncode == 1
    assert "./run" in done.stderr


def test_the_monte_carlo_bot_plays_whole_games(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["bot", "--games", "2", "--rounds", "3", "--samples", "2"])
    monte_carlo.main()
    assert re.fullmatch(r"Game 1: .*\nGame 2: .*\nThe bot's margin: .*\n", capsys.readouterr().out)


def test_the_monte_carlo_bot_finds_a_sure_bid():
    """With no mermaid in the deck the Skull King wins his trick, so only a bid of 1 scores."""
    players = (Player("Ann", ("skull-king",)), Player("Bo"), Player("Cy"))
    assert monte_carlo.choose(State(round=1, players=players), "Ann", 3) == Bid("Ann", 1)
