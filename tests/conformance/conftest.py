import pytest

from tests.cli.conftest import referee  # noqa: F401 (the fixture that runs the command)
from tests.conformance.shipped import cases_of


@pytest.fixture(autouse=True)
def cases_read_once(monkeypatch):
    monkeypatch.setattr("referee.cli.conform.load_cases", cases_of)
    monkeypatch.setattr("referee.conformance.runner.results.load_cases", cases_of)
