import json
import socket

from tests.cli.processes import COMMAND, ENVIRONMENT, fetch, run, serving


def test_it_serves_from_any_directory(tmp_path):
    (tmp_path / "schemas.py").write_text("raise SystemExit('Not ours.')")
    with serving(COMMAND, tmp_path, ENVIRONMENT) as url:
        assert json.loads(fetch(f"{url}/v1/coup/rules"))["title"] == "Coup"


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", env={"PORT": str(port)}, text=True)
    line = f"Error: Cannot listen on '127.0.0.1', port {port}: Address already in use.\n"
    assert (done.returncode, done.stderr) == (2, line)


def test_a_bad_port_or_host(referee):
    assert "--port" in referee("serve", "--port", "70000").error
    assert "--host" in referee("serve", "--host", "").error
