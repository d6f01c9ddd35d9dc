import json
import re
from xml.etree import ElementTree

import pytest

from referee.cli.commands import referee as group
from referee.conformance import load_cases
from referee.conformance.match import ANY_ORDER
from referee.skull_king import trick
from tests.cli.manual import FROM_CHECKOUT, blocks, shell
from tests.cli.processes import ROOT

TEXT = "".join(
    (ROOT / "docs" / page).read_text("utf-8") for page in ("command.md", "conformance.md")
)


@pytest.mark.parametrize("block", blocks("command.md", "console"), ids=lambda block: block[2:16])
def test_each_example_prints_what_it_shows(block, tmp_path):
    lines = block.splitlines(keepends=True)
    typed = "".join(line[2:] for line in lines if line[:2] in ("$ ", "> "))
    shown = "".join(line for line in lines if line[:2] not in ("$ ", "> "))
    assert shell(f"set +e\n{FROM_CHECKOUT}{typed}", tmp_path) == shown


def test_the_recipe_runs(server, tmp_path):
    script = FROM_CHECKOUT + "".join(blocks("conformance.md", "sh", "Run"))
    shell(script, tmp_path, {"SERVER_URL": server})
    assert ElementTree.parse(tmp_path / "conformance.xml").getroot().get("failures") == "0"
    assert len((tmp_path / "cases.jsonl").read_bytes().splitlines()) == len(load_cases("coup"))
    assert json.loads((tmp_path / "games.jsonl").read_bytes().splitlines()[-1])["game"] == 19


def test_the_report_shown_is_a_real_one(referee, server, monkeypatch):
    monkeypatch.setattr(trick, "BLACK_FOURTEEN_POINTS", 25)
    (shown,) = blocks("conformance.md", "text", "What `conform` does")
    assert shown in referee("conform", server, "--game", "skull-king").out


def test_the_python_example_runs():
    (source,) = blocks("conformance.md", "python")
    exec(source, names := {})
    assert names["case"] == load_cases("coup")[-1]


def test_every_command_and_flag_is_in_the_docs():
    flags = {flag for each in group.commands.values() for one in each.params for flag in one.opts}
    words = [*group.commands, *(flag for flag in flags if flag.startswith("-"))]
    assert [word for word in words if f"`{word}" not in TEXT] == []


def test_the_docs_name_the_lists_that_match_in_any_order():
    assert set(re.findall(r"`(\w+)`", TEXT.split("any order:")[1].split(".")[0])) == ANY_ORDER
