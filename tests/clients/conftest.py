import shutil

import pytest

from tests.cli.processes import ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """What the docs' commands need of a checkout, in a folder that they may write to."""
    folder = tmp_path_factory.mktemp("clients")
    shutil.copy(ROOT / "openapi.yaml", folder)
    leave_out = shutil.ignore_patterns("node_modules")
    shutil.copytree(ROOT / "clients", folder / "clients", ignore=leave_out)
    return folder
