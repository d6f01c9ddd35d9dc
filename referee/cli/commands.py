"""The list of commands. One that returns False has a verdict of illegal or disagreeing."""

import click

from referee import __version__
from referee.cli.bots import sample, suggest
from referee.cli.conform import cases, conform
from referee.cli.rulings import judge, replay
from referee.cli.serve import serve
from referee.cli.sheet import sheet
from referee.cli.simulate import simulate
from referee.cli.trick import trick


@click.group(context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100})
@click.version_option(__version__, message="referee %(version)s")
def referee() -> None:
    """A referee for Skull King and Coup.

    GAME is skull-king or coup. A FILE of - is standard input.

    Exits with 0 for legal or agreeing, 1 for illegal or disagreeing, and 2 for bad input.
    """


for command in (serve, judge, replay, suggest, sample, trick, sheet, simulate, cases, conform):
    referee.add_command(command)
