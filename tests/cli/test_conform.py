import json
import threading
from collections import Counter
from contextlib import ExitStack, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from xml.etree import ElementTree

import pytest

from referee.cli import conform
from referee.conformance.generate.shrink import size
from tests.cli.processes import free_port
from tests.conformance.conftest import cases_read_once  # noqa: F401 (used by every test)
from tests.conformance.shipped import CASES, cases_of, needs_nothing


def http(body, status="200 OK", *headers):
    head = [f"HTTP/1.1 {status}", f"Content-Length: {len(body)}", *headers, "", ""]
    return "\r\n".join(head).encode() + body


@pytest.fixture
def fake():
    """Starts a server on loopback. `respond(path, body)` gives pieces of a raw answer."""
    with ExitStack() as stack:

        def start(respond):
            class Handler(StreamRequestHandler):
                def handle(self):
                    path = self.rfile.readline().split()[1].decode()
                    lines = [
                        line.lower().split(b":") for line in iter(self.rfile.readline, b"\r\n")
                    ]
                    length = next(int(line[1]) for line in lines if line[0] == b"content-length")
                    with suppress(OSError):
                        self.wfile.writelines(respond(path, self.rfile.read(length)))

            server = stack.enter_context(ThreadingTCPServer(("127.0.0.1", 0), Handler))
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_address[1]}"

        yield start


@pytest.fixture
def few(monkeypatch):
    """Keeps a run to six cases."""
    cases = [case for case in CASES if "status" not in case.expect][:6]
    monkeypatch.setattr(conform, "load_cases", lambda game=None: cases)
    return cases


@pytest.fixture
def truthful(client):
    return lambda path, body: [http(client.post(path, data=body).data)]


def suite(file):
    return ElementTree.parse(file).getroot().find("testsuite")


@pytest.mark.slow
def test_our_server_conforms(referee, server, tmp_path):
    result = referee("conform", server + "/", "--junit", tmp_path / "out.xml")
    assert (result.code, result.out, result.err) == (0, f"All {len(CASES)} cases agree.\n", "")
    tests = suite(tmp_path / "out.xml")
    assert [test.get("name") for test in tests] == [case.id for case in CASES]
    assert [tests.get(name) for name in ("failures", "errors")] == ["0", "0"]


@pytest.mark.slow
def test_one_game_can_be_chosen(referee, server):
    count = len(cases_of("coup"))
    result = referee("conform", server, "--game", "coup", "--json")
    assert result.json == {"cases": count, "agreed": count, "failures": []}


def test_a_server_with_one_rule_broken_fails_on_that_rule(referee, fake, client, tmp_path):
    def generous(path, body):
        answer = client.post(path, data=body).json
        answer["bonus"] += 5 * (b"black-14" in body)
        return [http(json.dumps(answer).encode())]

    flags = ["--route=trick", "--supports=", "--all", "--junit", tmp_path / "out.xml"]
    result = referee("conform", fake(generous), *flags)
    assert (result.code, result.err) == (1, "")
    tricks = [case for case in CASES if case.path.endswith("/trick") and not case.needs]
    failed = [case for case in tricks if "black-14" in case.request["cards"]]
    assert result.out.startswith(f"{len(failed)} of {len(tricks)} cases disagree. By rule:\n")
    texts = {rule["id"]: rule["text"] for rule in client.get("/v1/skull-king/rules").json["rules"]}
    for case in failed:
        rule = f"Rule {case.rule}: {texts[case.rule]}"
        assert f"FAIL {case.id}\n  {case.description}\n  {rule}\n" in result.out
    assert "  /bonus: expected 20, got 25\n" in result.out
    tests = suite(tmp_path / "out.xml")
    marked = [test.get("name") for test in tests if test.find("failure") is not None]
    assert marked == [case.id for case in failed]
    assert tests.get("failures") == str(len(failed))


def test_a_report_shows_each_rules_smallest_failure_and_stays_short(referee, fake):
    url = fake(lambda *_: [http(b"{}")])
    lines = referee("conform", url, "--game", "skull-king").out.splitlines()
    cases = cases_of("skull-king")
    ((rule, count),) = Counter(case.rule for case in cases).most_common(1)
    assert lines[:2] == [
        f"{len(cases)} of {len(cases)} cases disagree. By rule:",
        f"{count:5}  skull-king {rule}",
    ]
    assert sum(int(line.split()[0]) for line in lines[1 : lines.index("")]) == len(cases)
    by_id = {case.id: case for case in cases}
    shown = [by_id[line.split()[1].rstrip(":")] for line in lines if line.startswith("FAIL ")]
    assert len({case.rule for case in shown}) == len(shown) == 20
    for case in shown:
        requests = [other.request for other in cases if other.rule == case.rule]
        assert size(case.request) == min(map(size, requests))
    assert len(lines) < 100
    assert f"Add --all for the other {len(cases) - len(shown)}." in lines[-2]
    assert "--route and --supports" in lines[-1]


def test_a_501_is_a_skip_and_junit_has_times(referee, fake, truthful, few, tmp_path):
    calls = iter(range(len(few)))
    url = fake(lambda *asked: truthful(*asked) if next(calls) > 3 else [http(b"<p>", "501 No")])
    result = referee("conform", url, "--junit", tmp_path / "out.xml")
    assert result.code == 0
    assert result.out.startswith("All 2 cases agree.\nSkipped, since the engine answered 501: 4.\n")
    tests = suite(tmp_path / "out.xml")
    assert [test.find("skipped") is not None for test in tests] == [True] * 4 + [False] * 2
    assert (tests.get("tests"), tests.get("skipped")) == ("6", "4")
    times = [float(test.get("time")) for test in tests]
    assert min(times) > 0
    assert float(tests.get("time")) == pytest.approx(sum(times), abs=1e-4)


def test_known_failures(referee, fake, truthful, few, tmp_path):
    broken = json.dumps(few[0].request, separators=(",", ":")).encode()
    url = fake(lambda path, body: [http(b"{}")] if body == broken else truthful(path, body))
    file = tmp_path / "known.txt"
    file.write_text(
        f"\ufeff# To mend.\r\n{few[0].id}  # Soon.\n\n{few[1].id}\ncoup-typo\n", "utf-8"
    )
    result = referee("conform", url, "--known-failures", file, "--junit", tmp_path / "out.xml")
    assert result.code == 0
    assert result.out.splitlines()[:4] == [
        "5 of 6 cases agree.",
        "Known failures: 1.",
        f"Listed as known failures, but they agree: {few[1].id}.",
        "Listed as known failures, but no case has that id: coup-typo.",
    ]
    assert [suite(tmp_path / "out.xml").get(name) for name in ("failures", "skipped")] == ["0", "1"]
    report = referee("conform", url, "--known-failures", file, "--json").json
    assert "seats" in report.pop("unchecked_rules")["coup"]
    assert report == {
        "cases": 6,
        "agreed": 5,
        "failures": [],
        "known_failures": [few[0].id],
        "fixed": [few[1].id],
        "unknown_ids": ["coup-typo"],
    }
    file.write_text(few[1].id)
    assert referee("conform", url, "--known-failures", file).code == 1


def test_known_failures_that_cannot_be_read(referee, server, few, tmp_path):
    assert "Cannot read" in referee("conform", server, "--known-failures", tmp_path / "no").error
    (file := tmp_path / "known.txt").write_bytes(b"\xff")
    assert "not a list of ids" in referee("conform", server, "--known-failures", file).error


def test_an_empty_selection_is_not_green(referee, server, monkeypatch):
    cases = [case for case in CASES if not needs_nothing(case)]
    monkeypatch.setattr(conform, "load_cases", lambda game: cases)
    result = referee("conform", server, "--supports=")
    assert result.code == 2
    assert result.err.startswith("Error: No case is left to run.\nError: Cases left out: ")


def test_json_gives_each_failure_whole(referee, fake, few):
    result = referee("conform", fake(lambda *_: [http(b"{}", "418 Teapot")]), "--json")
    assert (result.code, result.json["agreed"]) == (1, 0)
    failure = result.json["failures"][0]
    assert (failure["case"], failure["status"], failure["error"]) == (vars(few[0]), 418, None)
    assert failure["differences"] == [
        {"pointer": "/status", "expected": 200, "actual": 418, "missing": False}
    ]


def test_a_wrong_status_shows_the_answer(referee, fake, few):
    result = referee("conform", fake(lambda *_: [http(b'{"detail": "No."}', "422 No")]))
    assert '  /status: expected 200, got 422\n  The answer: {"detail":"No."}\n' in result.out


def test_a_path_in_the_url_goes_before_each_route(referee, fake, truthful, few):
    url = fake(lambda path, body: truthful(path.split("/api/%C3%A9")[1], body))
    assert referee("conform", f"{url}/api/é").code == 0


def test_a_servers_text_stays_text(referee, fake, few, tmp_path):
    nasty = json.dumps("\x1b[2J\x9b\x00\n\ufffe</failure>&").encode()
    url = fake(lambda *_: [http(nasty)])
    result = referee("conform", url, "--junit", tmp_path / "out.xml")
    shown = r'"\u001b[2J\u009b\u0000\n\ufffe</failure>&"'
    assert shown in result.out
    assert shown in suite(tmp_path / "out.xml").find("testcase/failure").text


@pytest.mark.parametrize("crash", [[], [http(b"<h1>Oops</h1>", "500 Oops")]], ids=["cut", "html"])
def test_one_crash_spoils_one_case(referee, fake, truthful, few, crash, tmp_path):
    calls = iter(range(len(few)))
    url = fake(lambda path, body: crash if next(calls) == 2 else truthful(path, body))
    result = referee("conform", url, "--junit", tmp_path / "out.xml")
    assert result.code == 1
    assert result.out.startswith("1 of 6 cases disagree.")
    assert f"FAIL {few[2].id}\n" in result.out
    assert suite(tmp_path / "out.xml").get("errors") == "1"


def test_a_server_that_dies_is_reported_with_the_case(referee, fake, truthful, few):
    calls = iter(range(len(few)))
    url = fake(lambda path, body: [] if next(calls) >= 2 else truthful(path, body))
    assert f"stopped at the case {few[2].id}." in referee("conform", url).error


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (http(b"<html>\x1b\xff"), "is not JSON. It starts '<html>\\x1b"),
        (http(b"", "204 No Content"), "(204) is not JSON"),
        (http(b"[" * 500 + b"]" * 500), "nested"),
        (http(b" " * (2**24 + 1)), "16 MiB"),
        (b"SSH-2.0-x\r\n", "not whole HTTP"),
        (b"", "No answer"),
    ],
    ids=["html", "empty", "deep", "huge", "not http", "silent"],
)
def test_a_server_of_another_kind_is_one_error(referee, fake, few, answer, cause):
    result = referee("conform", fake(lambda *_: [answer]))
    assert cause in result.error
    assert result.out == ""


def test_no_redirect_is_followed(referee, fake, few):
    reached = []
    elsewhere = fake(lambda path, body: reached.append(path) or [http(b"{}")])
    url = fake(lambda path, _: [http(b"{}", "307 Moved", f"Location: {elsewhere}{path}")])
    assert f"redirect (307) to '{elsewhere}/v1/" in referee("conform", url).error
    assert reached == []


@pytest.mark.parametrize("start", [b"", b"HTTP/1.1 200 OK\r\nX: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_the_timeout_ends_a_silence_or_a_trickle(referee, fake, few, start):
    over = threading.Event()

    def trickle(path, body):
        yield start
        while not over.wait(0.02):
            yield b" " if start else b""

    try:
        assert "within 0.2 s" in referee("conform", fake(trickle), "--timeout", "0.2").error
    finally:
        over.set()


def test_an_unreachable_server_leaves_no_old_results(referee, few, tmp_path):
    (file := tmp_path / "out.xml").write_text("<testsuites/>")
    assert "refused" in referee("conform", f"http://127.0.0.1:{free_port()}", "--junit", file).error
    assert suite(file).get("errors") == "1"


def test_https_to_a_plain_server(referee, server, few):
    assert "No answer" in referee("conform", server.replace("http", "https"), "--timeout", 2).error


@pytest.mark.parametrize(
    "url",
    [
        "",
        "localhost:8000",
        "ftp://x",
        "http://",
        "http://x:y",
        "http://[",
        "http://a b",
        "http://..",
        "http://127.0.0.1:99999",
        "http://127.0.0.1:9/?a=1",
        "http://127.0.0.1:9/\n",
    ],
)
def test_a_bad_url(referee, url):
    assert "is not a server's URL" in referee("conform", url).error


def test_a_password_in_the_url_is_refused_and_not_repeated(referee, server):
    error = referee("conform", server.replace("//", "//ann:hunter2@")).error
    assert "password" in error
    assert "hunter2" not in error


@pytest.mark.parametrize("seconds", ["0", "nan", "soon"])
def test_a_bad_timeout(referee, server, seconds):
    assert "--timeout" in referee("conform", server, "--timeout", seconds).error


def test_a_junit_file_that_cannot_be_written(referee, server, tmp_path):
    assert "Cannot write" in referee("conform", server, "--junit", tmp_path).error
    assert "--junit" in referee("conform", server, "--junit", "-").error
