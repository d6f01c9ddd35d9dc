"""What `conform` found, for a reader and as JSON."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten, wrap
from typing import Any

from referee._schemas import Json
from referee.conformance import Difference
from referee.conformance.features import CODES
from referee.conformance.generate.blame import NO_RULE
from referee.conformance.needs import resolved_options
from referee.conformance.runner.results import Result, Run, by_rule
from referee.conformance.selection import Selection
from referee.core.words import counted
from referee.games import GAMES
from referee.printable import json_text

# Without --all, a report stays within about two screens.
_MOST_RULES = 20
_MOST_CASE_LINES = 45  # After these, a case gets one brief line.
_BRIEF = 160
_MOST_DIFFERENCES = 3
_MOST_IDS = 5
_LONGEST_VALUE = 400
_MOST_UNLOCKS = 3
_WIDTH = 100
_SKIPPED_FOR: dict[int | None, str] = {404: " to a newer route", 422: " to a newer option"}


def as_lines(run: Run, whole: bool) -> Iterator[str]:
    """`whole` asks for every failure, and not just the smallest of each rule."""
    checked, failures = len(run.results) - len(run.skipped), run.failures
    if failures:
        yield f"{len(failures)} of {checked} cases disagree. By rule:"
        yield from _failures(by_rule(failures), whole)
    elif run.known_failures:
        yield f"{checked - len(run.known_failures)} of {checked} cases agree."
    else:
        yield f"All {checked} cases agree."
    yield from _notes(run, whole)
    yield from _not_checked(run)
    yield from left_out(run.selection)


def _failures(groups: list[list[Result]], whole: bool) -> Iterator[str]:
    listed = groups if whole else groups[:_MOST_RULES]
    for group in listed:
        yield f"{len(group):5}  {group[0].game} {group[0].case.rule}"
    if rest := groups[len(listed) :]:
        yield f"{sum(map(len, rest)):5}  under {counted(len(rest), 'more rule')}"
    yield ""
    shown = [result for group in listed for result in (group if whole else group[:1])]
    lines = 0
    for result in shown:
        block = [f"FAIL {result.case.id}", *(f"  {line}" for line in explained(result, whole)), ""]
        lines += len(block)
        fits = whole or lines <= _MOST_CASE_LINES
        yield from block if fits else [shorten(f"{block[0]}: {findings(result)[0]}", _BRIEF)]
    if hidden := sum(map(len, groups)) - len(shown):
        yield f"Each case shown is its rule's smallest. Add --all for the other {hidden}."


def explained(result: Result, whole: bool = True) -> Iterator[str]:
    case = result.case
    yield case.description.strip()
    if case.rule != NO_RULE:
        yield f"Rule {case.rule}: {_rule_text(result)}"
    yield f"POST {case.path} {json_text(case.request) if whole else _shown(case.request)}"
    found = findings(result)
    shown = found if whole or result.error else found[:_MOST_DIFFERENCES]
    yield from shown
    if len(shown) < len(found):
        yield f"And {counted(len(found) - len(shown), 'more difference')}."
    if result.status not in (None, case.expect.get("status", 200)):
        yield f"The answer: {_shown(result.body)}"


def _rule_text(result: Result) -> str:
    options = resolved_options(result.game, result.case.request)
    return str(GAMES[result.game].game.rule(result.case.rule).text_for(options))


def findings(result: Result) -> list[str]:
    return result.error.split("\n") if result.error else list(map(_described, result.differences))


def _described(difference: Difference) -> str:
    actual = "nothing" if difference.missing else _shown(difference.actual)
    return (
        f"{difference.pointer or 'The body'}: expected {_shown(difference.expected)}, got {actual}"
    )


def _shown(value: Any) -> str:
    text = json_text(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def _notes(run: Run, whole: bool) -> Iterator[str]:
    if run.generated:
        yield f"Random cases: {run.generated}, from the seed {run.seed!r}."
    for status, count in Counter(each.status for each in run.results if each.skipped).items():
        yield f"Skipped, since the engine answered {status}{_SKIPPED_FOR.get(status, '')}: {count}."
    if run.known_failures:
        yield f"Known failures: {len(run.known_failures)}."
    for heading, ids in (
        ("Listed as known failures, but they agree", run.fixed),
        ("Listed as known failures, but no case has that id", run.unknown_ids),
    ):
        if shown := ids if whole else ids[:_MOST_IDS]:
            more = f" and {len(ids) - len(shown)} more" if len(shown) < len(ids) else ""
            yield f"{heading}: {', '.join(shown)}{more}."
    if len(run.failures) * 4 > len(run.results) - len(run.skipped) and not run.selection.left_out:
        yield "If the engine has only a part of the game, choose with --route and --supports."


def _not_checked(run: Run) -> Iterator[str]:
    for game, rules in run.unchecked_rules.items():
        text = f"Rules of {game} that no case checked: {', '.join(rules)}."
        yield from wrap(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    if not run.selection.scope.allows([CODES]) and any(
        case.expect.get("legal") is False for case in run.selection.cases
    ):
        yield f"Violation codes were not compared. To compare them, support: {CODES}."


def left_out(selection: Selection) -> Iterator[str]:
    causes = [
        f"{count} {cause}"
        for count, cause in (
            (selection.on_other_routes, "on other routes"),
            (selection.of_other_rules, "for other rules than the engine's"),
            (len(selection.lacking), "for what the engine does not support"),
        )
        if count
    ]
    if causes:
        but_last = f"{', '.join(causes[:-1])}, and " if causes[1:] else ""
        yield f"Cases left out: {but_last}{causes[-1]}."
    if unlocks := selection.unlocks()[:_MOST_UNLOCKS]:
        gains = ", ".join(f"{' with '.join(needs)} ({count})" for needs, count in unlocks)
        yield f"To unlock the most, support: {gains}."


def as_json(run: Run) -> Json:
    failures = [
        {
            "case": result.case,
            "rule_text": None if result.case.rule == NO_RULE else _rule_text(result),
            "status": result.status,
            "differences": result.differences,
            "error": result.error,
        }
        for result in run.failures
    ]
    notes = {
        "random": run.generated,
        "skipped": run.skipped,
        "known_failures": run.known_failures,
        "fixed": run.fixed,
        "unknown_ids": run.unknown_ids,
        "unchecked_rules": run.unchecked_rules,
        "left_out": run.selection.left_out,
        "unlocks": [{"needs": needs, "cases": count} for needs, count in run.selection.unlocks()],
    }
    return {
        "cases": len(run.results),
        "agreed": sum(result.agrees for result in run.results),
        "failures": failures,
        **{name: value for name, value in notes.items() if value},
    }
