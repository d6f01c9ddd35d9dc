"""A game that is added to the one list gets every route and command."""

import subprocess
import sys

SCRIPT = """
from referee.games import GAMES
from tests.api import nim
GAMES["nim"] = nim.WIRE

from referee.api import create_app
from referee.cli import main
client = create_app().test_client()

def post(route, **body):
    response = client.post(f"/v1/nim/{route}", json=body)
    assert response.status_code == 200, response.text
    return response.json

state = post("new", players=["Ann", "Bo"], seed="s")["state"]
moves = [{"type": "take", "player": name, "count": 2} for name in ("Ann", "Bo")]
assert post("judge", state=state, move=moves[1])["violation"]["rule"] == "taking"
assert post("replay", state=state, moves=moves)["winners"] == ["Bo"]
assert post("suggest", state=state)["moves"] == [moves[0] | {"count": 1}]
hosted = post("host", state=state, seats=[{"player": "Bo"}], stand_ins=["Ann"])
assert [choice["label"] for choice in hosted["seats"][0]["choices"]] == ["Take 1", "Take 2"]
for route in ("legal-moves", "view", "sample"):
    assert post(route, state=state)["next"][0]["player"] == "Ann"
assert client.get("/v1/nim/rules").json["options"][0]["name"] == "sticks"
cases = client.get("/v1/nim/cases")
assert (cases.status_code, cases.text) == (200, "")
assert main(["simulate", "nim"]) == 0
"""


def test_a_tiny_game_is_served(pytestconfig):
    """In a process of its own, since the routes are built from the list as it is imported."""
    command = [sys.executable, "-c", SCRIPT]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert '"phase":"over"' in done.stdout
