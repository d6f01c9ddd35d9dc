"""`conform --command`, with programs that misbehave."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from referee.cli import conform
from referee.conformance import Case
from tests.cli.processes import COMMAND, ENVIRONMENT
from tests.conformance.programs import python

# Echoes each request, after doing `fault` on those numbered in `when`.
ECHO = """
import json, os, sys, time
for line in sys.stdin:
    request = json.loads(line)["request"]
    if request["number"] in {when}:
        {fault}
    print(json.dumps({{"status": 200, "body": request}}))
"""


@pytest.fixture(autouse=True)
def cases(monkeypatch, cases_read_once):
    asked = [{"number": number, "name": "Zoë"} for number in range(30)]
    cases = [Case(f"case-{n}", "seats", "Text.", "/v1/coup/new", x, x) for n, x in enumerate(asked)]
    monkeypatch.setattr(conform, "load_cases", lambda game=None: cases)
    return cases


def echo(fault="pass", when=()):
    return python(ECHO.format(fault=fault, when=list(when)))


def is_gone(pid):
    """A killed orphan stays a zombie where nothing reaps it."""
    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.02)
    os.kill(pid, signal.SIGKILL)
    return False


def test_one_process_answers_every_case(referee, tmp_path):
    result = referee("conform", "--command", f"echo started >> {tmp_path}/log; {echo()}")
    assert (result.code, result.out.splitlines()[0], result.err) == (0, "All 30 cases agree.", "")
    assert (tmp_path / "log").read_text() == "started\n"


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ("1 / 0", "No answer: it exited with code 1.\n  stderr: Traceback"),
        ("1 / 0", "  stderr: ZeroDivisionError: division by zero\n"),
        ("os.kill(os.getpid(), 9)", "No answer: it was ended by signal 9."),
        ("time.sleep(600)", "No answer within 2 s. Does it end and flush each line?"),
        ("print('debug \\x1b[2J')", "is not JSON. It starts 'debug \\x1b[2J'. Write one line an"),
        ("print('[1]')", """The line is not {"status": NUMBER, "body": ...}. It starts '[1]'."""),
        ('print(\'{"status": "200"}\')', 'The line is not {"status": NUMBER'),
        ("[print('x' * 2**20, end='') for _ in range(10**6)]", "is larger than 16 MiB"),
    ],
    ids=["crash", "stderr", "signal", "hang", "log", "list", "status", "flood"],
)
def test_a_fault_spoils_its_own_case_and_no_other(referee, fault, report):
    result = referee("conform", "--command", f"exec {echo(fault, [2])}", "--timeout", 2)
    assert result.code == 1
    assert result.out.startswith("1 of 30 cases disagree.")
    assert "FAIL case-2\n" in result.out
    assert report in result.out


def test_much_on_standard_error_does_not_block_it(referee):
    command = echo("sys.stderr.write('chatter\\n' * 10**5)", [1])
    assert referee("conform", "--command", command).code == 0


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("no-such-engine", "exited with code 127.\nError: stderr: "),
        ("true", "'true', asked for /v1/coup/new: No answer: it exited with code 0."),
        ("echo Welcome; cat", "is not JSON. It starts 'Welcome'."),
        (" ", "--command takes a command"),
        (
            echo("sys.exit(3)", range(4, 30)),
            "stopped at the case case-4. No answer: it exited with",
        ),
        (echo("print('?')", range(1, 30, 2)), "gave no usable answer 10 times."),
        (echo("print('{\"status\": 500}')", [5]), "wrote more answers than it was sent requests."),
        (echo("print('{\"status\": 501}'); continue", range(30)), "501 to every case"),
    ],
    ids=["missing", "mute", "banner", "blank", "dies", "often", "out of step", "nothing"],
)
def test_a_program_that_cannot_be_checked_gives_no_verdict(referee, command, error):
    result = referee("conform", "--command", command)
    assert (result.code, result.out) == (2, "")
    assert error in result.err


@pytest.mark.parametrize("rest", ["wait", f"{echo()}; wait"], ids=["hangs", "stays at the end"])
@pytest.mark.slow
def test_all_that_it_started_is_stopped(referee, tmp_path, rest):
    referee("conform", "--command", f"sleep 600 & echo $! >{tmp_path}/pid; {rest}", "--timeout", 2)
    assert is_gone(int((tmp_path / "pid").read_text()))


@pytest.mark.slow
def test_it_is_stopped_when_conform_is(tmp_path):
    file = tmp_path / "pid"
    command = f"read line; echo $$ >{file}.new; mv {file}.new {file}; exec sleep 600"
    flags = ["--command", command, "--game", "coup", "--timeout", "60"]
    with subprocess.Popen([*COMMAND, "conform", *flags], env=ENVIRONMENT) as process:
        while not file.exists() and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
    assert process.returncode == 130
    assert is_gone(int(file.read_text()))


@pytest.mark.parametrize("flags", [[], ["http://127.0.0.1:9", "--command", "true"]])
def test_it_takes_a_url_or_a_command(referee, flags):
    assert "either a server's URL or --command" in referee("conform", *flags).error
