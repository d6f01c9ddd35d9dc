import pytest

from referee.cli.commands import referee as group
from tests.cli.manual import FROM_CHECKOUT, blocks, shell
from tests.cli.processes import ROOT


@pytest.mark.parametrize("block", blocks("command.md", "console"), ids=lambda block: block[2:16])
def test_each_example_prints_what_it_shows(block, tmp_path):
    lines = block.splitlines(keepends=True)
    typed = "".join(line[2:] for line in lines if line[:2] in ("$ ", "> "))
    shown = "".join(line for line in lines if line[:2] not in ("$ ", "> "))
    assert shell(f"set +e\n{FROM_CHECKOUT}{typed}", tmp_path) == shown


def test_every_command_is_in_the_docs():
    text = (ROOT / "docs/command.md").read_text("utf-8")
    assert [name for name in group.commands if f"`{name}`" not in text] == []
