import os
import shutil
import signal
import sys

import pytest

from benchmarks.servers import free_port, gunicorn, procfile_command, running, wait_until
from referee.api import create_app
from referee.api.counts import Counts
from tests.server.wire import GAME, NEW, samples, send

TOTAL = "referee_requests_total"


def count(text, name=TOTAL, route=NEW):
    return sum(sample.value for sample in samples(text, name) if sample.labels["route"] == route)


@pytest.mark.slow
def test_totals_span_workers_and_outlive_them(live):
    route = "/probe/worker"
    with gunicorn("tests.server.probe:app", workers=2) as server:
        answered_by = []

        def wait_for_workers(many):
            def enough():
                answered_by.append(int(server.ask(route).body))
                return len(set(answered_by)) >= many

            wait_until(enough, f"{many} workers to answer")
            text = server.ask("/metrics").body
            assert count(text, route=route) == len(answered_by)
            assert count(text, "referee_request_duration_seconds_count", route) == len(answered_by)

        wait_for_workers(2)
        os.kill(answered_by[0], signal.SIGKILL)
        wait_until(lambda: answered_by[0] not in server.workers(), "the worker to die")
        wait_for_workers(3)
        server.process.send_signal(signal.SIGHUP)
        wait_for_workers(4)
        assert count(live.ask("/metrics").body, route=route) == 0  # Another server's are its own.


def test_callers_cannot_add_labels(live):
    def labels_after(word):
        live.ask(f"/{word}")
        live.ask(f"/static/{word}")
        live.ask(f"/healthz?{word}")
        send(live, word.upper().encode() + b" / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        live.ask("/metrics")
        return {tuple(s.labels.items()) for s in samples(live.ask("/metrics").body, TOTAL)}

    assert labels_after("first") == labels_after("second")


def test_without_gunicorn_every_app_counts_once():
    clients = [create_app().test_client() for _ in range(3)]
    before = count(clients[0].get("/metrics").data)
    for client in clients:
        client.post(NEW, data=GAME)
    assert count(clients[0].get("/metrics").data) == before + 3


def answers_and_counts(server):
    """Before and after its worker is replaced."""
    assert server.ask(NEW, GAME).status == 200
    [worker] = server.workers()
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: set(server.workers()) - {worker}, "a new worker")
    assert server.ask(NEW, GAME).status == 200
    assert count(server.ask("/metrics").body) == 2


@pytest.mark.skipif(not os.path.isdir("/dev/shm"), reason="gunicorn itself needs a directory.")
@pytest.mark.slow
def test_the_temporary_directory_may_be_removed(tmp_path):
    with gunicorn(TMPDIR=str(tmp_path)) as server:
        shutil.rmtree(tmp_path)
        answers_and_counts(server)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere gunicorn needs a writable disk.")
@pytest.mark.slow
def test_the_disk_may_be_full():
    port = free_port()
    no_file_may_grow = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"]
    command = [*no_file_may_grow, *procfile_command(), f"--bind=127.0.0.1:{port}"]
    with running(command, port, WEB_CONCURRENCY="1") as server:
        answers_and_counts(server)
        assert server.stdout.read_bytes() == b""  # Not even the log could be written.
        assert samples(server.ask("/metrics").body, "referee_log_lines_dropped_total")[0].value > 2


@pytest.mark.slow
def test_the_app_may_be_preloaded():
    with gunicorn("app:app", "--preload") as server:
        answers_and_counts(server)


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can change its user.")
@pytest.mark.slow
def test_the_workers_may_run_as_another_user():
    # Preloaded, since that user may not be allowed to read this Python or this checkout.
    with gunicorn("tests.server.probe:app", "--preload", "--user=nobody") as server:
        answers_and_counts(server)
        assert os.stat(f"/proc/{server.workers()[0]}").st_uid != 0


def test_a_duration_is_in_every_bucket_that_it_does_not_pass(monkeypatch):
    monkeypatch.setattr("referee.api.counts.current", counts := Counts(2))
    counts.add("POST", NEW, 200, 0.25)
    counts.use_slot(1)
    counts.add("POST", NEW, 422, 7)
    text = create_app().test_client().get("/metrics").data
    name = "referee_request_duration_seconds"
    buckets = {each.labels["le"]: each.value for each in samples(text, f"{name}_bucket")}
    assert [buckets[bound] for bound in ("0.1", "0.25", "5.0", "+Inf")] == [0, 1, 1, 2]
    assert count(text, f"{name}_sum") == 7.25


def test_too_many_labels_cost_only_figures_and_a_log_line(caplog):
    counts = Counts(1)
    for number in [*range(1025), 0]:
        counts.add("GET", f"/{number}", 200, 0)
    assert sum(sum(row.buckets) for row in counts.rows()) == 1025
    assert "leave out GET 200 /1024" in caplog.text
