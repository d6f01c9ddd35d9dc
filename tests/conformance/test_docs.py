"""docs/conformance.md, run as it is written."""

import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from referee.conformance import Case, differences
from referee.conformance.features import FEATURES
from referee.conformance.match import ANY_ORDER
from tests.cli.manual import FROM_CHECKOUT, blocks, shell
from tests.conformance.programs import EXAMPLE, ITS_SELECTION, ROOT, needs_node, planted
from tests.conformance.shipped import CASES, cases_of
from tests.conformance.test_planted_bugs import COUP, SKULL_KING

PAGE = "conformance.md"
TEXT = (ROOT / "docs" / PAGE).read_text("utf-8")


def checked(folder):
    totals = ElementTree.parse(folder / "conformance.xml").getroot()
    assert [totals.get(name) for name in ("failures", "errors", "skipped")] == ["0"] * 3
    return int(totals.get("tests"))


@needs_node
@pytest.mark.slow
def test_the_recipe_for_a_program():
    (script,) = blocks(PAGE, "sh", "Check a program")
    assert len(re.findall(r"^All \d+ cases agree", shell(FROM_CHECKOUT + script, ROOT), re.M)) == 2


@needs_node
def test_the_lines_shown_are_the_adapters():
    (block,) = blocks(PAGE, "json", "Check a program")
    request, answer = block.splitlines()
    written = subprocess.check_output(["node", EXAMPLE / "adapter.mjs"], input=request, text=True)
    assert json.loads(written) == json.loads(answer)


@pytest.mark.slow
def test_the_recipe_for_a_server(server, tmp_path):
    (script,) = blocks(PAGE, "sh", "Check a server")
    shell(FROM_CHECKOUT + script, tmp_path, {"SERVER_URL": server})
    assert checked(tmp_path) == len(CASES)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")
def test_curl_and_the_command_write_the_same_file(server, tmp_path):
    files = []
    (block,) = blocks(PAGE, "sh", "Get the cases as a file")
    for script in block.splitlines():
        shell(
            FROM_CHECKOUT + script.replace("http://localhost:8000", server),
            tmp_path,
            {"no_proxy": "127.0.0.1"},
        )
        files.append((tmp_path / "cases.jsonl").read_bytes())
    assert files[0] == files[1] != b""


@needs_node
def test_the_report_shown_is_a_real_one(referee, tmp_path):
    command = planted(tmp_path, "? -10 * dealt", "? -10 * won")
    printed = referee("conform", "--command", command, *ITS_SELECTION).out
    (shown,) = blocks(PAGE, "text", "The report")
    assert shown.split("\n\n")[1] == printed.split("\n\n")[1]
    counts = re.compile(r" *\d+|(?<=support:).*")
    assert counts.sub("", shown) == counts.sub("", printed)


@pytest.mark.slow
def test_the_python_example_runs():
    (source,) = blocks(PAGE, "python")
    exec(source, names := {})
    assert names["case"] == cases_of("coup")[-1]


def test_the_lists_that_match_in_any_order_are_named():
    assert set(re.findall(r"`(\w+)`", TEXT.split("any order:")[1].split(".")[0])) == ANY_ORDER


def test_every_feature_is_in_the_table():
    table = TEXT.split("| Feature |")[1].split("\n\n")[0]
    names = "".join(row.split("|")[1] for row in table.splitlines()[2:])
    assert set(re.findall(r"`(.+?)`", names)) == set(FEATURES)


def test_the_planted_bugs_are_counted_right():
    counts = [sum(map(len, bugs.values())) for bugs in (SKULL_KING, COUP)]
    assert "plants {} bugs in the Skull King example and {} in".format(*counts) in " ".join(
        TEXT.split()
    )


def test_the_whole_turn_shown_in_the_coup_page_is_a_real_one(client):
    (script,), (shown,) = (blocks("coup.md", kind, "A whole turn") for kind in ("sh", "json"))
    case = Case("", "", "", "/v1/coup/turn", json.loads(script.split("'")[1]), json.loads(shown))
    answer = client.post(case.path, json=case.request)
    assert differences(case, answer.status_code, answer.json) == []
