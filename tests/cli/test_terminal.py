"""The command among pipes, locales and terminals."""

import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from referee import __version__
from referee.cli.commands import referee as group
from tests.cli.processes import COMMAND, ENVIRONMENT, run

NASTY = "\x1b[2J\r\n\x9b\u202e\u2028"
ESCAPED = r"\x1b[2J\r\n\x9b\u202e\u2028"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def income(name, player=None):
    state = {"players": [{"name": name}, {"name": "Bo"}]}
    return {"state": state, "move": {"type": "income", "player": player or name}}


def test_version(referee):
    result = referee("--version")
    assert (result.code, result.out) == (0, f"referee {__version__}\n")


@pytest.mark.parametrize("command", group.commands)
def test_each_command_has_help(referee, command):
    result = referee(command, "--help")
    assert result.code == 0
    assert result.out.startswith(f"Usage: referee {command} ")


def test_no_command_shows_the_help(referee):
    result = referee()
    assert result.code == 2
    assert "conform" in result.err


def test_a_ruling_loads_no_web_library():
    script = "import sys, referee.cli as c; c.main(['trick', 'escape']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], env=ENVIRONMENT, capture_output=True)
    loaded = set(done.stdout.decode().splitlines()[-1].split())
    assert "referee.operations" in loaded
    assert not loaded & {"flask", "werkzeug", "gunicorn"}


@pytest.mark.parametrize("command", [["judge", "coup"], ["replay", "coup"], ["sheet"]])
def test_a_file_that_cannot_be_read(referee, command, tmp_path):
    assert "No such file" in referee(*command, tmp_path / "no\nne").error
    assert "Is a directory" in referee(*command, tmp_path).error


def test_a_missing_game_is_one_line(referee):
    assert "skull-king, coup" in referee("judge").error


def test_control_characters_are_shown_not_obeyed(referee):
    sheet = {"rounds": [{"players": [{"name": NASTY, "bid": 1, "won": 1}]}]}
    for text in (
        referee("judge", "coup", "-", stdin=income(NASTY)).out,
        referee("judge", "coup", "-", stdin=income("Ann", NASTY)).out,
        referee("judge", "coup", "-", stdin=income("Ann") | {NASTY: 1}).error,
        referee("sheet", "-", stdin=sheet).out,
    ):
        assert ESCAPED in text
        assert text.isascii()


def test_json_escapes_them_and_means_the_same(referee):
    result = referee("judge", "coup", "-", "--json", stdin=income(NASTY + "\x7f"))
    assert result.out.isascii()
    assert result.out.rstrip().isprintable()
    assert result.json["state"]["players"][0]["name"] == NASTY + "\x7f"


def test_a_fault_of_ours_is_no_verdict(referee, monkeypatch):
    monkeypatch.setattr("referee.cli.local_api.call", None)
    assert referee("judge", "coup", "-", stdin=income("Ann")).code == 2


def test_the_output_is_utf8_in_any_locale():
    request = json.dumps(income("山田"), ensure_ascii=False).encode()
    text = run("judge", "coup", "-", input=request, env=ASCII_LOCALE)
    assert (text.returncode, text.stderr) == (0, b"")
    assert "山田: coins +1".encode() in text.stdout
    lines = run("simulate", "coup", "--seed", "山田".encode(), env=ASCII_LOCALE).stdout
    assert json.loads(lines.splitlines()[0])["state"]["seed"] == "山田/0"


@pytest.mark.parametrize("args", [["trick", "escape"], ["simulate", "coup"], ["--help"]], ids=str)
def test_a_closed_pipe(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*args, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, b"Error: Cannot write the output: Broken pipe.\n")


def test_simulate_streams_and_stops_quietly_on_an_interrupt():
    args = [*COMMAND, "simulate", "coup", "--games", "1000000000"]
    with subprocess.Popen(
        args,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell's background jobs ignore the signal, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["index"] == 0
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
        finally:
            process.kill()


def test_the_progress_bar_is_for_a_terminal_alone():
    screen, terminal = pty.openpty()
    shown = run("simulate", "coup", "--games", "2", stderr=terminal)
    os.close(terminal)
    seen = b""
    with open(screen, "rb", buffering=0) as reader, suppress(OSError):
        while piece := reader.read(4096):
            seen += piece
    assert b"2/2" in seen
    piped = run("simulate", "coup", "--games", "2")
    assert (piped.stdout, piped.stderr) == (shown.stdout, b"")
