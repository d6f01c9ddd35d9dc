"""The wheel, built from the sdist and unpacked, with no network."""

import os
import shlex
import sys
import zipfile

import pytest

from referee import __version__
from referee.conformance import load_cases
from tests.cli.manual import shell
from tests.cli.processes import serving
from tests.packaging import jobs

pytestmark = pytest.mark.slow

PYTHON = shlex.quote(sys.executable)


@pytest.fixture(scope="module")
def site(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    shell(f"{PYTHON} -m build --no-isolation --outdir . {shlex.quote(str(source))}", folder)
    with zipfile.ZipFile(folder / f"referee-{__version__}-py3-none-any.whl") as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def files(folder):
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {str(file) for file in found if "__pycache__" not in file.parts and file.name[0] != "."}


def test_the_only_top_level_name_is_referee(site):
    assert {each.name for each in site.iterdir()} == {"referee", f"referee-{__version__}.dist-info"}


def test_it_holds_the_package_the_schemas_and_the_contract(site, source):
    moved = {f"_schemas/{name}" for name in files(source / "schemas")} | {"openapi.yaml"}
    assert files(site / "referee") == files(source / "referee") - {"_schemas.py"} | moved
    assert (site / "referee/py.typed").exists()


def test_it_declares_the_command(site):
    assert "referee = referee.cli:main" in next(site.glob("*/entry_points.txt")).read_text()


def test_the_library_needs_no_other_package(site, project):
    (project / "use.py").write_text(jobs.LIBRARY)
    shell(f"{PYTHON} -S use.py", project, {"PYTHONPATH": str(site)})


def test_the_app_runs_beside_a_users_app_and_schemas(site, project):
    (project / "use.py").write_text(jobs.BESIDE_A_USERS_MODULES)
    shell(f"{PYTHON} use.py", project, {"PYTHONPATH": str(site)})


def test_it_has_the_catalogues_and_words_a_ruling_from_one(site, source, project):
    catalogues = {file.name for file in source.glob("referee/locale/*.po")}
    assert {file.name for file in site.glob("referee/locale/*.po")} == catalogues
    (project / "use.py").write_text(jobs.IN_GERMAN, encoding="utf-8")
    shell(f"{PYTHON} use.py", project, {"PYTHONPATH": str(site)})


def test_it_serves_the_contract_and_the_pages_and_has_the_cases(site, project):
    env = {"PYTHONPATH": str(site)}
    with serving([sys.executable, "-m", "referee.cli"], project, os.environ | env) as url:
        jobs.check_service(url)
    written = shell(f"{PYTHON} -m referee.cli cases", project, env)
    assert len(written.splitlines()) == len(load_cases())
