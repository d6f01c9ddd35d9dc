"""Each test makes one edit to a small command."""

import click
import pytest

from tests.compatibility.command import breaks, describe

SOURCE = """
group = click.Group()

@group.command()
@click.argument("game", type=click.Choice(["coup", "chess"]))
@click.option("--games", "-n", type=click.IntRange(1, 9), default=1, envvar="GAMES")
@click.option("--option", multiple=True)
@click.option("--json", is_flag=True)
def simulate(): ...
"""
LAST = "def simulate(): ..."


def edited(old, new):
    def described(source):
        exec(source, names := {"click": click})
        return describe(names["group"], "referee")

    assert SOURCE.count(old) == 1
    return breaks(described(SOURCE), described(SOURCE.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("def simulate", "def play", ": removed"),
        ('"--json"', '"--raw"', " --json: removed"),
        (' "-n",', "", " -n: removed"),
        (", is_flag=True", "", " --json: its type changed"),
        ("default=1", "default=2", " --games: its default changed"),
        ('"GAMES"', '"N"', " --games: its variable changed"),
        ("(1, 9)", "(2, 9)", " --games: its min is tighter"),
        ("(1, 9)", "(1, 8)", " --games: its max is tighter"),
        (", multiple=True", "", " --option: can no longer be repeated"),
        ("multiple=True", "multiple=True, required=True", " --option: is now required"),
        (', "chess"', "", " (argument 1): no longer takes chess"),
        (LAST, f'@click.argument("file")\n{LAST}', " (argument 2): is now required"),
        (LAST, f'@click.option("--seed", required=True)\n{LAST}', " --seed: is now required"),
    ],
)
def test_a_break_is_caught(old, new, told):
    assert f"referee simulate{told}" in edited(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (LAST, f'{LAST}\n@group.command()\n@click.argument("url")\ndef conform(): ...'),
        (LAST, f'@click.option("--seed")\n{LAST}'),
        (LAST, f'@click.argument("file", required=False)\n{LAST}'),
        ('"chess"', '"chess", "go"'),
        ("(1, 9)", "(0, 99)"),
        ('"--json"', '"--json", "-j", help="Reworded."'),
    ],
)
def test_an_addition_passes(old, new):
    assert edited(old, new) == []
