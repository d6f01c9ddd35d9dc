"""A Python client that was generated from the first release's contract, against today's server.

It drops the fields that it does not know, and raises on an event that it does not know.
"""

import gzip
from pathlib import Path

import pytest

from referee.contract.examples import EXAMPLES
from tests.cli.manual import TOOLS, shell
from tests.clients.generated import GAMES, imported

pytestmark = pytest.mark.xdist_group("released-client")

# openapi.yaml at commit 223ec62. It is never renewed.
RELEASED = Path(__file__).with_name("released-openapi.yaml.gz")
SETTINGS = """\
content_type_overrides: {text/csv: application/octet-stream}
literal_enums: true
post_hooks: []
"""


@pytest.fixture(scope="module")
def call(tmp_path_factory, server):
    folder = tmp_path_factory.mktemp("released")
    (folder / "openapi.yaml").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    (folder / "python.yaml").write_text(SETTINGS)
    flags = "--path openapi.yaml --config python.yaml --meta none --output-path released_client"
    shell(f"openapi-python-client generate {flags}", folder, TOOLS)
    with imported(folder / "released_client", server) as generated:
        yield generated


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_it_plays_whole_games(call, game, options):
    for seed in ("one", "two"):
        rulings = call.play(game, options, seed)
        assert all(event.message for ruling in rulings for event in ruling.events)


def test_it_reads_a_violation(call):
    body = call.models.SkullKingJudgeRequest.from_dict(EXAMPLES["/v1/skull-king/judge"])
    assert call("skull_king_judge", body=body).violation.code == "must-follow-suit"


def test_it_reads_the_rules(call):
    assert call("coup_rules").cards[0].name == "duke"
    bonuses = [each.options.mermaid_takes_king for each in call("skull_king_rules").editions]
    assert bonuses == [50, 50, 40, 40]


def test_it_reads_a_trick_and_a_sheet(call):
    trick = call.models.SkullKingTrickRequest.from_dict(EXAMPLES["/v1/skull-king/trick"])
    assert call("skull_king_trick", body=trick).winner == "Cy"
    sheet = call.models.SkullKingSheetRequest.from_dict(EXAMPLES["/v1/skull-king/sheet"])
    standings = call("skull_king_sheet", body=sheet).standings
    assert [(each.name, each.total) for each in standings] == [("Bo", 60), ("Ann", 10)]
