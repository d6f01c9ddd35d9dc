"""The contract through the tools of Node.js: Redocly's linter, and generated TypeScript types."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.manual import FULL_CHECKS, blocks, shell

pytestmark = [
    pytest.mark.skipif(
        not (shutil.which("npm") or FULL_CHECKS), reason="Node.js is not installed."
    ),
    pytest.mark.xdist_group("node-tools"),
]


@pytest.fixture(scope="module")
def printed(checkout):
    (block,) = blocks("clients.md", "sh", "TypeScript")
    install, generate = block.splitlines()
    flags = "--no-audit --prefer-offline" + ("" if FULL_CHECKS else " --fetch-retries=0")
    try:
        shell(f"{install} {flags}", checkout)
    except (AssertionError, subprocess.TimeoutExpired):
        if FULL_CHECKS:
            raise
        pytest.skip("npm could not install the generator. REFEREE_FULL_CHECKS=1 shows why.")
    return shell(generate, checkout)


def test_redoclys_recommended_rules_find_no_error(printed, checkout):
    quiet = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    lint = "clients/node_modules/.bin/redocly lint openapi.yaml --extends recommended --format json"
    shell(f"{lint} > report.json", checkout, quiet)
    report = json.loads((checkout / "report.json").read_bytes())
    assert report["totals"]["errors"] == 0


def test_they_generate_with_no_warning(printed):
    banner, done = printed.splitlines()
    assert "openapi-typescript" in banner
    assert "referee.d.ts" in done


def test_a_typed_use_compiles_and_a_wrong_one_does_not(printed, checkout):
    shutil.copy(Path(__file__).with_name("use.ts"), checkout)
    flags = "--strict --noEmit --target es2022 --module preserve"
    assert shell(f"clients/node_modules/.bin/tsc {flags} use.ts", checkout) == ""


def test_no_field_is_unknown(printed, checkout):
    text = (checkout / "referee.d.ts").read_text(encoding="utf-8")
    # Less comments, strings, and the headers that the generator gives every answer.
    code = re.sub(r'/\*.*?\*/|"[^"\n]*"|headers: \{[^}]*\}', "", text, flags=re.DOTALL)
    # A warning's params, and the contract itself, are any object on purpose.
    loose = [line.strip() for line in re.findall(r".*\b(?:unknown|any)\b.*", code)]
    assert loose == ["[key: string]: unknown;"] * 2
    # The generator's word for an object with no fields.
    schemas = code.split("export interface components")[1].split("\nexport ")[0]
    assert re.findall(r"(\w+)\??: .*Record<", schemas) == ["requests"]
