import os
import select
import signal
import time
from contextlib import ExitStack, suppress

import pytest

from benchmarks.servers import gunicorn
from tests.server.wire import CHUNKED, GAME, HEALTH, NEW, POST, connect, problem, read_answer

SLOW_BODY = POST + b"Content-Length: 9999\r\n\r\n{"


def trickle(connection, data):
    """Send `data` five times a second, until the server answers or hangs up."""
    for _ in range(150):
        if select.select([connection], [], [], 0.2)[0]:
            return
        connection.sendall(data)
    pytest.fail("The server put up with a trickle for 30 seconds.")


@pytest.mark.parametrize("sent", [b"", POST, SLOW_BODY], ids=["idle", "headers", "body"])
def test_stalled_connections_hold_up_no_one(live, sent):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(live, sent)) for _ in range(50)]
        assert live.ask(NEW, GAME).status == 200
        # They are all still waiting: the answer did not come from timing them out.
        assert select.select(stalled, [], [], 0)[0] == []


def test_a_busy_connection_takes_turns_with_others(live):
    with connect(live) as busy, connect(live, HEALTH) as other:
        read_answer(other)
        start = live.stdout.stat().st_size
        [worker] = live.workers()
        os.kill(worker, signal.SIGSTOP)  # So that both are waiting when it next looks.
        try:
            busy.sendall(HEALTH * 999 + HEALTH.replace(b"Host", b"Connection: close\r\nHost"))
            other.sendall(HEALTH.replace(b"Host", b"X-Request-ID: my-turn\r\nHost"))
        finally:
            os.kill(worker, signal.SIGCONT)
        while busy.recv(65536):
            pass
        read_answer(other)
    assert b"my-turn" in b"".join(live.stdout.read_bytes()[start:].splitlines()[:10])


@pytest.mark.parametrize("first", [b"", HEALTH], ids=["new", "kept-alive"])
def test_an_idle_connection_is_closed(probe, first):
    with connect(probe, first) as connection:
        if first:
            assert read_answer(connection).status == 200
        assert connection.recv(1) == b""


@pytest.mark.slow
def test_headers_have_a_deadline_of_their_own_and_idling_has_another():
    with (
        gunicorn("tests.server.probe:app", "--keep-alive=75") as server,
        connect(server, HEALTH) as idle,
        connect(server, POST) as stalled,
        connect(server, POST + b"X-Slow: ") as trickling,
    ):
        assert read_answer(idle).status == 200
        with suppress(ConnectionError):
            trickle(trickling, b"a")
            assert trickling.recv(1) == b""
        assert stalled.recv(1) == b""
        idle.sendall(HEALTH)
        assert read_answer(idle).status == 200


@pytest.mark.parametrize(("head", "drop"), [(SLOW_BODY, b" "), (CHUNKED, b"1\r\n \r\n")])
def test_a_trickled_body_gets_408(probe, head, drop):
    with connect(probe, head) as connection:
        trickle(connection, drop)
        assert problem(read_answer(connection))[0] == 408


def test_a_body_that_pauses_is_waited_for(live):
    with connect(live, POST + b"Content-Length: %d\r\n\r\n" % len(GAME) + GAME[:9]) as connection:
        time.sleep(0.7)
        connection.sendall(GAME[9:])
        assert read_answer(connection).status == 200


@pytest.mark.slow
def test_a_client_that_does_not_read_is_dropped(probe):
    with connect(probe, HEALTH.replace(b"/healthz", b"/probe/large")) as connection:
        assert connection.recv(12) == b"HTTP/1.1 200"
        assert probe.ask("/healthz").status == 200
        time.sleep(3)
        assert len(connection.makefile("rb").read()) < 16_000_000
    assert "Traceback" not in probe.stderr.read_text()
