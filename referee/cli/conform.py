"""`cases` and `conform`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import click

from referee.cli import parameters
from referee.cli.inputs import read_file
from referee.cli.parameters import text
from referee.cli.terminal import Failure, progress, say, write_json
from referee.conformance import load_cases
from referee.conformance.generate.generator import Generator
from referee.conformance.runner import junit, report
from referee.conformance.runner.narrowing import narrowed
from referee.conformance.runner.results import Result, Run
from referee.conformance.runner.run import ask_each, open_engine, our_answer
from referee.conformance.selection import Selection, select
from referee.core.errors import InvalidRequest
from referee.operations import Problem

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
@parameters.always_json
def cases(game: str | None, routes: tuple[str, ...], supports: tuple[str, ...]) -> None:
    """Write the conformance cases as JSON Lines."""
    selection = _selection(game, routes, supports)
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
@click.option(
    "--known-failures", metavar="FILE", help="The ids of cases that may fail, one a line."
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
    game: str | None,
    routes: Sequence[str],
    supports: Sequence[str],
    known_failures: str | None,
    random: int,
    seed: str,
    junit_file: str | None,
    timeout: float,
    whole: bool,
    as_json: bool,
) -> bool:
    """Run the conformance cases against a server or a program.

    URL is what comes before /v1, such as http://127.0.0.1:8000. The failures are counted by rule,
    and each rule's smallest is shown. A case that is answered with 501 is skipped.
    """
    seed_source = click.get_current_context().get_parameter_source("seed")
    if seed_source is click.core.ParameterSource.COMMANDLINE and not random:
        raise click.UsageError("--seed picks the random cases, so it needs --random N")
    if junit_file is not None:
        # Finds a bad path before the wait, and leaves no earlier run's results behind.
        junit.write_unfinished(junit_file)
    with open_engine(url, command, timeout) as engine:
        selection = _selection(game, routes, supports)
        if not selection.cases:
            raise Failure("No case is left to run.", *report.left_out(selection))
        listed = [] if known_failures is None else _listed_ids(known_failures)
        generator = Generator(selection, our_answer)
        if random and not generator.paths:
            raise Failure("--random has no cases for these routes: the rules fix no one answer.")
        shipped = len(selection.cases)
        cases = chain(selection.cases, generator.cases(random, seed))
        results = ask_each(engine, progress(cases, shipped + random, "Cases"))
        results[shipped:] = narrowed(engine, generator, results[shipped:])
    if all(result.skipped for result in results):
        raise Failure(f"{engine.name} answered 501 to every case, so nothing was checked.")
    results = [replace(result, listed=result.case.id in listed) for result in results]
    found = Run(selection, results, len(results) - shipped, seed, _of_no_case(listed, results))
    if junit_file is not None:
        junit.write(junit_file, results)
    if as_json:
        write_json(report.as_json(found))
    else:
        say(report.as_lines(found, whole))
    return not found.failures


def _selection(game: str | None, routes: Sequence[str], supports: Sequence[str]) -> Selection:
    try:
        return select(load_cases(game), routes, supports)
    except InvalidRequest as error:
        raise Failure(f"--{error.path[0]}: {error.message}") from None


def _listed_ids(file: str) -> list[str]:
    try:
        text = read_file(file).decode("utf-8-sig")
    except (Problem, UnicodeDecodeError):
        raise Failure(f"{file!r} is not a list of ids: UTF-8 text of at most 1 MiB.") from None
    return [id for line in text.splitlines() for id in line.partition("#")[0].split()]


def _of_no_case(ids: list[str], results: list[Result]) -> list[str]:
    """One list may serve several selections, so a case that was left out is still known."""
    not_run = set(ids) - {result.case.id for result in results}
    return sorted(not_run - {case.id for case in load_cases()}) if not_run else []
