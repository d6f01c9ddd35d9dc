"""The shipped cases, read once: each reading takes about a second."""

from referee.conformance import load_cases

CASES = load_cases()


def cases_of(game=None):
    return [case for case in CASES if game is None or case.path.startswith(f"/v1/{game}/")]


def needs_nothing(case):
    """Whether `--supports ""` keeps it. A case that expects a code is then sent without."""
    return set(case.needs) <= {"codes"}
