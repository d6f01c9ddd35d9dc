"""`conform`."""

from collections.abc import Sequence

from referee.cli import junit, report
from referee.cli.json_output import write_json
from referee.cli.remote import BadAnswer, NoAnswer, Remote
from referee.cli.report import Result
from referee.cli.terminal import Failure, progress, say
from referee.conformance import Case, differences, load_cases

# A case may crash a handler. This many in a row mean that the server is gone, or is not one.
_PATIENCE = 3


def run(url: str, game: str | None, junit_file: str | None, timeout: float, as_json: bool) -> bool:
    remote = Remote(url, timeout)
    if junit_file is not None:
        # Finds a bad path before the wait, and leaves no earlier run's results behind.
        junit.write_unfinished(junit_file)
    results = _results(remote, load_cases(game))
    if junit_file is not None:
        junit.write(junit_file, results)
    if as_json:
        write_json(report.as_json(results))
    else:
        say(report.as_lines(results))
    return all(result.agrees for result in results)


def _results(remote: Remote, cases: Sequence[Case]) -> list[Result]:
    results: list[Result] = []
    silent, spoke_json = 0, False
    for case in progress(cases, len(cases), "Cases"):
        try:
            status, body = remote.post(case.path, case.request)
        except BadAnswer as error:
            results.append(Result(case, error=str(error)))
            silent = silent + 1 if isinstance(error, NoAnswer) else 0
            if silent == len(results) or (len(results) == _PATIENCE and not spoke_json):
                raise Failure(f"POST {remote.url}{case.path}: {error}") from None
            if silent == _PATIENCE:
                first = results[-silent].case.id
                raise Failure(f"{remote.url} stopped at the case {first}. {error}") from None
        else:
            results.append(Result(case, differences(case, status, body), status, body))
            silent, spoke_json = 0, True
    return results
