"""The score pad's offline scorer is a second engine, so it is checked as an outside one is."""

import shutil
from pathlib import Path

import pytest

from referee.conformance.features import known_needs
from tests.conformance.programs import ROOT, needs_node, node

pytestmark = [needs_node, pytest.mark.slow]

ADAPTER = Path("tests/conformance/pad_adapter.mjs")
WEB = Path("referee/web")
# All but what the pad leaves to the API. So a new option is demanded of it too.
SUPPORTS = sorted(set(known_needs()) - {"refusals", "warnings"})


@pytest.fixture
def conform(referee, client, tmp_path):
    (rules := tmp_path / "rules.json").write_bytes(client.get("/v1/skull-king/rules").data)
    flags = [
        "--game=skull-king",
        "--route=score",
        "--route=sheet",
        "--supports",
        ",".join(SUPPORTS),
    ]
    return lambda root, *more: referee(
        "conform", "--command", node(root / ADAPTER, rules), *flags, *more
    )


def test_it_agrees_with_the_cases_and_with_the_api_on_random_sheets(conform):
    result = conform(ROOT, "--random", 600)
    assert result.code == 0, result.out + result.err
    assert "Random cases: 600," in result.out
    assert "Skipped" not in result.out


def test_a_bug_in_it_is_caught(conform, tmp_path):
    shutil.copytree(ROOT / WEB, tmp_path / WEB)
    (tmp_path / ADAPTER).parent.mkdir(parents=True)
    shutil.copy(ROOT / ADAPTER, tmp_path / ADAPTER)
    scorer = tmp_path / WEB / "static" / "pad" / "scorer.js"
    scorer.write_text(scorer.read_text("utf-8").replace("Math.trunc(", "Math.floor("), "utf-8")
    result = conform(tmp_path)
    assert result.code == 1
    assert "skull-king rascal-scoring\n" in result.out
