"""`cases` and `conform`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain
from typing import Any

import click

from referee._schemas import Json
from referee.cli import parameters
from referee.cli.inputs import read_file
from referee.cli.local_api import refusals
from referee.cli.parameters import read_options, text
from referee.cli.terminal import Failure, progress, say, write_json
from referee.conformance import load_cases
from referee.conformance.generate.generator import Generator
from referee.conformance.runner import junit, report
from referee.conformance.runner.narrowing import narrowed
from referee.conformance.runner.results import Run
from referee.conformance.runner.run import ask_each, open_engine
from referee.conformance.selection import Selection, select
from referee.core.errors import InvalidRequest
from referee.core.options import settings_of
from referee.games import GAMES
from referee.operations import Problem
from referee.operations.options import load_options

_route = click.option(
    "--route",
    "routes",
    type=text,
    multiple=True,
    metavar="NAME",
    help="Only this route's cases, such as trick. May be repeated.",
)
_supports = click.option(
    "--supports",
    type=text,
    multiple=True,
    metavar="A,B",
    help="Only the cases whose needs are all among these, such as edition-2021,kraken,warnings."
    " An empty value keeps those that need nothing.",
)


@click.command()
@parameters.game_filter
@_route
@_supports
@parameters.edition
@parameters.option
@parameters.always_json
def cases(**choice: Any) -> None:
    """Write the conformance cases as JSON Lines.

    With --edition or --option, they are those that hold under these rules, and are sent with them.
    """
    selection = _selection(**choice)
    for case in selection.cases:
        write_json(case)
    for line in report.left_out(selection):
        click.echo(line, err=True)


@click.command()
@click.argument("url", type=text, required=False)
@click.option(
    "--command",
    metavar="CMD",
    help='In place of a URL: a shell command that reads lines of {"path", "request"}, and writes'
    ' a line of {"status", "body"} for each.',
)
@parameters.game_filter
@_route
@_supports
@parameters.edition
@parameters.option
@click.option(
    "--known-failures",
    metavar="FILE",
    help="What may fail, one a line: a case's id, or rule:ID for a rule's cases, random ones too.",
)
@click.option(
    "--random",
    type=click.IntRange(0, 20_000),
    default=0,
    metavar="N",
    help="Also compare the engine with ours on this many random cases.",
)
@click.option("--seed", type=text, default="0", show_default=True, help="Any text, for --random.")
@click.option(
    "--junit", "junit_file", metavar="FILE", help="Also write the results there, as JUnit XML."
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="The time allowed for each answer.",
)
@click.option("--all", "whole", is_flag=True, help="Show every failure, and each one whole.")
@parameters.as_json
def conform(
    *,
    url: str | None,
    command: str | None,
    known_failures: str | None,
    random: int,
    seed: str,
    junit_file: str | None,
    timeout: float,
    whole: bool,
    as_json: bool,
    **choice: Any,
) -> bool:
    """Run the conformance cases against a server or a program.

    URL is what comes before /v1, such as http://127.0.0.1:8000. The failures are counted by rule,
    and each rule's smallest is shown. A case that is answered with 501 is skipped.

    --edition and --option say that the engine plays these rules and no others.
    """
    seed_source = click.get_current_context().get_parameter_source("seed")
    if seed_source is click.core.ParameterSource.COMMANDLINE and not random:
        raise click.UsageError("--seed picks the random cases, so it needs --random N")
    if junit_file is not None:
        # Finds a bad path before the wait, and leaves no earlier run's results behind.
        junit.write_unfinished(junit_file)
    with open_engine(url, command, timeout) as engine:
        selection = _selection(**choice)
        if not selection.cases:
            raise Failure("No case is left to run.", *report.left_out(selection))
        listed = [] if known_failures is None else _listed_ids(known_failures)
        generator = Generator(selection)
        if random and not generator.paths:
            raise Failure("--random has no cases for these routes: the rules fix no one answer.")
        shipped = len(selection.cases)
        cases = chain(selection.cases, generator.cases(random, seed))
        results = ask_each(engine, selection.scope, progress(cases, shipped + random, "Cases"))
        results[shipped:] = narrowed(engine, generator, results[shipped:])
    if all(result.skipped for result in results):
        status = results[0].status
        raise Failure(f"{engine.name} answered {status} to every case, so nothing was checked.")
    results = [replace(result, listed=not result.names.isdisjoint(listed)) for result in results]
    found = Run(selection, results, len(results) - shipped, seed, listed)
    if junit_file is not None:
        junit.write(junit_file, results)
    if as_json:
        write_json(report.as_json(found))
    else:
        say(report.as_lines(found, whole))
    return not found.failures


def _selection(
    game: str | None,
    routes: Sequence[str],
    supports: Sequence[str],
    edition: str | None,
    pairs: Sequence[str],
) -> Selection:
    options = _options_by_game(game, pairs if edition is None else [f"edition={edition}", *pairs])
    games: Sequence[str | None] = sorted(options) or [game]
    cases = [case for name in games for case in load_cases(name)]
    try:
        return select(cases, routes, supports, options)
    except InvalidRequest as error:
        raise Failure(f"--{error.path[0]}: {error.message}") from None


def _options_by_game(game: str | None, pairs: Sequence[str]) -> dict[str, Json]:
    """Each option goes to the game that has it. One that none has is refused by the nearest."""
    owners = {
        option: name
        for name in ([game] if game else GAMES)
        for option in settings_of(GAMES[name].game.options)
    }
    given = defaultdict(list)
    for pair in pairs:
        (option,) = get_close_matches(pair.partition("=")[0], owners, 1, cutoff=0)
        given[owners[option]].append(pair)
    options = {name: read_options(name, None, texts) for name, texts in given.items()}
    with refusals():
        for name in options:
            load_options(name, options[name])
    return options


def _listed_ids(file: str) -> list[str]:
    try:
        text = read_file(file).decode("utf-8-sig")
    except (Problem, UnicodeDecodeError):
        raise Failure(f"{file!r} is not a list of ids: UTF-8 text of at most 1 MiB.") from None
    ids = (id for line in text.splitlines() for id in line.partition("#")[0].split())
    return list(dict.fromkeys(ids))
