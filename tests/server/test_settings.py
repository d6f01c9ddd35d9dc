import json
import os
import subprocess
import sys

import loky
import pytest

from benchmarks.servers import ROOT, free_port, gunicorn, procfile_command, running
from referee.server.startup import every_address
from tests.server.wire import GAME, HEALTH, NEW, POST, connect, read_answer


def run(command, **environment):
    ours = ("PORT", "WEB_CONCURRENCY", "DYNO")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return subprocess.run(
        command, cwd=ROOT, env=inherited | environment, capture_output=True, text=True, timeout=60
    )


def settings(names, **environment):
    code = f"import json; from referee.server.settings import *; print(json.dumps([{names}]))"
    return json.loads(run([sys.executable, "-c", code], **environment).stdout)


@pytest.mark.parametrize(
    ("environment", "port", "workers"),
    [({}, 8000, loky.cpu_count()), ({"PORT": "5123", "WEB_CONCURRENCY": "7"}, 5123, 7)],
)
def test_the_port_and_workers_follow_the_environment(environment, port, workers):
    assert settings("bind, workers, keepalive", **environment) == [every_address(port), workers, 5]


@pytest.mark.parametrize("config", ["referee.api.server", "referee.server.settings"])
def test_a_released_procfile_starts(config):
    port = free_port()
    options = ["--config", f"python:{config}", f"--bind=127.0.0.1:{port}"]
    command = [sys.executable, "-m", "gunicorn", *options, "app:app"]
    with running(command, port, WEB_CONCURRENCY="1") as server:
        assert server.ask(NEW, GAME).status == 200
        assert "referee.server.worker.Worker" in server.stderr.read_text()


@pytest.mark.slow
def test_on_heroku_no_query_is_logged_and_the_router_is_the_one_to_close():
    dyno = {"DYNO": "web.1", "GUNICORN_CMD_ARGS": "--access-logfile -", "FORWARDED_ALLOW_IPS": "*"}
    assert settings("keepalive,", **dyno)[0] > 90
    with gunicorn(**dyno) as server:
        routed = {"X-Forwarded-Proto": "https", "SCRIPT_NAME": "/elsewhere"}
        assert server.ask(f"{NEW}?open=sesame", GAME, routed).status == 200
        server.process.terminate()
        server.process.wait(60)
        assert {json.loads(line)["event"] for line in server.stdout.read_text().splitlines()} == {
            "request"
        }


def test_heroku_is_given_the_images_python():
    version = (ROOT / ".python-version").read_text().strip()
    assert f"FROM python:{version}-" in (ROOT / "deploy/Dockerfile").read_text()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "http"),
        ("PORT", "65536"),
        ("WEB_CONCURRENCY", "0"),
        ("WEB_CONCURRENCY", "5000"),
        ("REFEREE_CORS_ORIGINS", "example.com"),
    ],
)
def test_a_bad_value_is_named(name, value):
    result = run([*procfile_command(), f"--bind=127.0.0.1:{free_port()}"], **{name: value})
    assert result.returncode == 2
    assert f"{name} must be" in result.stderr
    assert "Traceback" not in result.stderr


def test_serve_ignores_the_modules_where_it_is_started(tmp_path):
    for name in ("app", "schemas", "flask"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('The wrong module.')")
    port = free_port()
    code = (
        "import os; from referee.server.startup import serve; "
        f"os.chdir({str(tmp_path)!r}); serve('127.0.0.1', {port})"
    )
    with running([sys.executable, "-c", code], port, WEB_CONCURRENCY="1") as server:
        assert server.ask(NEW, GAME).status == 200
        assert "referee.server.worker.Worker" in server.stderr.read_text()


@pytest.mark.slow
def test_stopping_closes_idle_connections_and_finishes_the_request_in_hand():
    head = POST + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(GAME)
    with (
        gunicorn("app:app", "--keep-alive=75") as server,
        connect(server, HEALTH) as idle,
        connect(server, head) as connection,
    ):
        assert read_answer(idle).status == 200
        assert b"100 Continue" in connection.recv(99)
        server.process.terminate()
        assert idle.recv(1) == b""
        connection.sendall(GAME)
        assert read_answer(connection).status == 200
        connection.close()
        assert server.process.wait(60) == 0
        assert "graceful timeout" not in server.stderr.read_text()


def test_the_image_runs_the_procfiles_command():
    command = (ROOT / "deploy/Dockerfile").read_text().rpartition("\nCMD ")[2]
    assert json.loads(command) == (ROOT / "Procfile").read_text().split()[1:]
