import shutil

import pytest

from tests.cli.processes import ROOT


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the working tree, so that a build leaves nothing in the checkout."""
    folder = tmp_path_factory.mktemp("source") / "referee"
    leave_out = shutil.ignore_patterns(
        ".git", ".venv", ".*_cache", ".hypothesis", "node_modules", "dist", "mutants"
    )
    return shutil.copytree(ROOT, folder, ignore=leave_out)


@pytest.fixture
def project(tmp_path):
    """A user's folder, with modules of their own that are named like two in our checkout."""
    for name in ("app", "schemas"):
        (tmp_path / f"{name}.py").write_text("OWNER = 'user'\n")
    return tmp_path
