"""Clients from openapi-generator, made by the docs' commands, compiled, and run.

`.ci/toolchains` installs the compilers. No library comes from NuGet, Maven or pub, so the folders
beside this file stand in for a few: see docs/clients.md.
"""

import json
import os
import shlex
import shutil
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.cli.manual import FULL_CHECKS, TOOLS, blocks, shell
from tests.cli.processes import ROOT
from tests.clients.later_release import NEW_FIELD, later_release

TOOLCHAINS = Path(os.environ.get("REFEREE_TOOLCHAINS") or Path.home() / ".cache/referee/toolchains")
COMPILERS = TOOLCHAINS / "compilers"
ENVIRONMENT = {
    "PATH": f"{COMPILERS}/bin:{COMPILERS}/lib/dotnet:{TOOLS['PATH']}:{TOOLCHAINS}/generator/bin",
    "PYTHONPATH": str(ROOT),
    "LC_ALL": "C.UTF-8",
    "CONDA_PREFIX": str(COMPILERS),
    "JAVA_HOME": f"{COMPILERS}/lib/jvm",
    "JAVA_OPTS": "-Xmx2g",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}


def jars(*names):
    return ":".join(f"/usr/share/java/{name}.jar" for name in names)


KOTLIN_JARS = jars("gson", "okhttp", "okio")
JAVA_JARS = jars(
    "jackson-core", "jackson-databind", "jackson-annotations", "jakarta-annotation-api"
)
# OkHttp 4's properties are methods in Debian's OkHttp 3. kotlin/OkHttp4.kt replaces the imports.
TO_OKHTTP_3 = (
    r"s/\b(it|response)\.(code|message|headers|body)\b|this\.code|encodedPathSegments/&()/;"
    "/^import okhttp3.*Companion/d"
)
# For each language, the commands that compile its program and that run it.
COMMANDS = {
    "csharp": (
        "dotnet build csharp --output csharp/built --disable-build-servers",
        "dotnet csharp/built/Play.dll",
    ),
    "kotlin": (
        f"sed -Ei '{TO_OKHTTP_3}' referee-kotlin/src/main/kotlin/referee/*/*.kt\n"
        f"kotlinc -cp {KOTLIN_JARS} kotlin referee-kotlin/src/main -include-runtime -d play.jar",
        f"java -cp play.jar:{KOTLIN_JARS} PlayKt",
    ),
    "dart": (
        "dart --suppress-analytics compile kernel --packages dart/packages.json dart/play.dart",
        "dart --enable-asserts dart/play.dill",
    ),
    "java": (
        f"javac -cp {JAVA_JARS} -sourcepath referee-java/src/main/java -d java java/Read.java",
        f"java -cp java:{JAVA_JARS} Read",
    ),
}
# Some JSON libraries rewrite text that looks like a date, which would change the deal.
SEED = "2030-01-01T00:00:00.000Z"
PLAYERS = ["Åse", "보", "Cy"]


def run_program(language, checkout, app):
    if not (TOOLCHAINS / "installed").exists():
        (pytest.fail if FULL_CHECKS else pytest.skip)("The compilers are missing: .ci/toolchains")
    (generate,) = blocks("clients.md", "sh", "C#, Kotlin, Dart and Java")
    assert "WARN" not in shell(generate.replace("csharp", language), checkout, ENVIRONMENT)
    shutil.copytree(Path(__file__).with_name(language), checkout / language)
    build, run = COMMANDS[language]
    shell(build, checkout, ENVIRONMENT)
    with later_release(app) as (server, exchanges):
        printed = shell(f"{run} {shlex.join([server, SEED, *PLAYERS])}", checkout, ENVIRONMENT)
    return SimpleNamespace(printed=printed.splitlines(), exchanges=exchanges)


@pytest.fixture(scope="module", params=["csharp", "kotlin", "dart"])
def program(request, checkout, app):
    return run_program(request.param, checkout, app)


def exchanges_with(program, *paths):
    return [each for each in program.exchanges if each.path in paths]


def exactly(value):
    """As text, since in Python `2 == 2.0` and `0 == False`."""
    return json.dumps(value, sort_keys=True)


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_it_plays_a_whole_game(program, game):
    answers = [each.answer for each in exchanges_with(program, f"/v1/{game}/host")]
    assert all(answer["legal"] for answer in answers)
    assert answers[-1]["phase"] == "over"
    last_event = answers[-1]["seats"][0]["events"][-1]
    assert last_event["winners"][0] in PLAYERS
    assert last_event["message"] in program.printed


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_it_sends_back_the_state_and_a_move_whole(program, game):
    start, *hosted = exchanges_with(program, f"/v1/{game}/new", f"/v1/{game}/host")
    hosted = [each for each in hosted if each.path.endswith("host")]
    assert NEW_FIELD in hosted[0].request["state"]
    for before, after in pairwise([start, *hosted]):
        assert exactly(after.request["state"]) == exactly(before.answer["state"])
    for before, after in pairwise(hosted):
        offered = [each["move"] for seat in before.answer["seats"] for each in seat["choices"]]
        assert exactly(after.request["move"]) in map(exactly, offered)


def test_it_sends_what_was_set_even_if_false_or_zero_and_nothing_else(program):
    first = {each.path: each.request for each in reversed(program.exchanges)}
    table = {"players": PLAYERS, "seed": SEED}
    options = {"edition": "2021", "kraken": False, "mermaid_takes_king": 0}
    assert exactly(first["/v1/skull-king/new"]) == exactly(table | {"options": options})
    assert exactly(first["/v1/coup/new"]) == exactly(table | {"options": {"auto_reveal": False}})
    assert first["/v1/coup/host"].keys() == {"state", "seats"}
    lines = [{"bid": 3, "won": 3, "bonus": 10}, {"bid": 0, "won": 0}]
    assert exactly(first["/v1/skull-king/score"]) == exactly({"cards_dealt": 3, "players": lines})


def test_it_keeps_the_unknown_cards_of_a_view(program):
    assert "unknown cards: 2" in program.printed  # In round 1, one for each other player.


def test_it_scores_a_round(program):
    # Three tricks at 20, and the bonus. A bid of none is 10 for each card dealt.
    assert "points: 70 30" in program.printed


def test_it_reads_the_rules_the_words_and_a_refusal(program):
    assert program.printed[-3:] == ["rules: Skull King, Coup", "words: de", "refused: 409"]


def test_javas_models_read_the_rules_and_the_words(checkout, app):
    assert run_program("java", checkout, app).printed == ["rules: Skull King, Coup", "words: de"]
