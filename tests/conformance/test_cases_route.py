import json
import subprocess
import sys

import pytest

from tests.conformance.programs import ROOT
from tests.conformance.shipped import cases_of


def lines(answer):
    assert (answer.status_code, answer.mimetype) == (200, "application/x-ndjson")
    return [json.loads(line) for line in answer.data.splitlines()]


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_line_for_each_case(client, game):
    assert lines(client.get(f"/v1/{game}/cases")) == [vars(case) for case in cases_of(game)]


@pytest.mark.parametrize(
    ("query", "flags"),
    [
        ("route=trick&route=score", ["--route", "trick", "--route", "score"]),
        ("supports=", ["--supports", ""]),
        (
            "route=trick&edition=2021&kraken=true",
            ["--route=trick", "--edition=2021", "--option=kraken=true"],
        ),
        ("supports=kraken,edition-2021&lang=de&_=1", ["--supports", "kraken,edition-2021"]),
        (
            "route=trick&supports=loot&supports=reasons",
            ["--route=trick", "--supports=loot,reasons"],
        ),
    ],
)
def test_the_query_selects_as_the_command_does(client, referee, query, flags):
    written = referee("cases", "--game", "skull-king", *flags).records
    assert lines(client.get(f"/v1/skull-king/cases?{query}")) == written != []


@pytest.mark.parametrize(
    ("query", "detail"),
    [
        ("route=trick", '/route: "trick" is not a route of coup. The names are host, judge, '),
        ("route=", "/route: Name a route."),
        ("supports=inquisiter", '/supports: "inquisiter" is not a known name. Did you mean'),
        ("inquisitor=maybe", "inquisitor"),
        ("support=seed", 'Did you mean "supports"?'),
    ],
)
def test_a_bad_query(client, query, detail):
    answer = client.get(f"/v1/coup/cases?{query}")
    assert (answer.status_code, answer.json["code"]) == (422, "invalid-request")
    assert detail in answer.json["detail"]


@pytest.mark.slow
def test_a_worker_starts_without_reading_the_cases():
    source = "import sys, referee.api; referee.api.create_app(); print('yaml' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", source], cwd=ROOT).strip() == b"False"
