"""The examples in the docs run, and show what really comes back."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.cli.manual import blocks, shell

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CURLS = [
    pair
    for page in PAGES
    for pair in re.findall(
        r"```sh\n(curl [^`]*?)```\n```json\n(.*?)```", page.read_text("utf-8"), re.S
    )
]


def cut_to(shown, answer):
    """The answer, less the fields that the page leaves out."""
    if isinstance(shown, dict):
        return {key: cut_to(value, answer[key]) for key, value in shown.items()}
    if isinstance(shown, list):
        return [cut_to(*pair) for pair in zip(shown, answer, strict=True)]
    return answer


def test_there_are_requests_to_run():
    assert len(CURLS) >= 3


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize(("command", "shown"), CURLS, ids=[each.split()[1] for each, _ in CURLS])
def test_a_request_gets_the_answer_shown(server, tmp_path, command, shown):
    command = command.replace("localhost:8000", f"--silent {server}")
    assert cut_to(json.loads(shown), json.loads(shell(command, tmp_path))) == json.loads(shown)


@pytest.mark.parametrize("page", ["hosting.md", "library.md"])
def test_a_pages_python_runs_in_order(server, page):
    source = "".join(blocks(page, "python")).replace("http://localhost:8000", server)
    assert "\nassert " in source
    exec(compile(source, page, "exec"), {})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_games_page_has_every_option_and_code(client, game):
    rules, page = (
        client.get(f"/v1/{game}/rules").json,
        (ROOT / f"docs/{game}.md").read_text("utf-8"),
    )
    names = [each["name"] for each in rules["options"]]
    names += [each["code"] for each in rules["violations"]]
    assert [name for name in names if f"`{name}`" not in page] == []
