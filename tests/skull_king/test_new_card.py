"""The recipe for a new card in docs/development.md, followed on a copy of the game."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import referee

ROW = '_ROWS.append(_card("squid", "{kind}", "Squid", 1, "squid"))\nCARDS: dict'
OPTION = '    squid: bool = flag(False, "Squid", "Adds the Squid.")\n\n    @property\n    def deck'
PROGRAM = """from referee.skull_king import Options, trick_result
print(trick_result(["green-1", "squid"], None, Options(squid=True)).winning_card)"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "with_option", "output"),
    [
        ("pirate", True, "squid"),
        ("pirate", False, "The card squid needs the option squid in Options."),
        ("sea-monster", True, "The sea monster squid needs a rule in EFFECTS."),
    ],
)
def test_a_new_card_plays_or_says_what_it_lacks(tmp_path, kind, with_option, output):
    for package in ("core", "skull_king"):
        shutil.copytree(Path(referee.__file__).with_name(package), tmp_path / "referee" / package)
    (tmp_path / "referee/__init__.py").touch()
    cards, options = (tmp_path / f"referee/skull_king/{name}.py" for name in ("cards", "options"))
    cards.write_text(cards.read_text().replace("CARDS: dict", ROW.format(kind=kind)))
    if with_option:
        options.write_text(options.read_text().replace("    @property\n    def deck", OPTION))
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True)
    assert (done.stdout + done.stderr).decode().rstrip().endswith(output)
    assert (done.returncode == 0) == (output == "squid")
