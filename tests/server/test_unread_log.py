"""The server's standard output and standard error are real pipes, which no one reads."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from benchmarks.servers import free_port, procfile_command, running, wait_until
from tests.server.wire import samples


@pytest.fixture
def pipe(tmp_path):
    """A named pipe's path, and its reading end."""
    os.mkfifo(path := tmp_path / "pipe")
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader:
        yield path, reader


@contextmanager
def serving(redirection, workers=1):
    port = free_port()
    command = [*procfile_command("tests.server.probe:app"), f"--bind=127.0.0.1:{port}"]
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh"]
    with running([*shell, *command], port, WEB_CONCURRENCY=str(workers)) as server:
        yield server


def dropped(server):
    return samples(server.ask("/metrics").body, "referee_log_lines_dropped_total")[0].value


def test_each_request_is_a_whole_line_or_is_counted_as_dropped(pipe):
    path, reader = pipe
    with serving(f">'{path}'", workers=2) as server, ThreadPoolExecutor(4) as pool:
        reader.read()
        answers = pool.map(lambda _: server.ask("/healthz").status, range(600))
        assert set(answers) == {200}
        lost = dropped(server)
        lines = [json.loads(line) for line in reader.read().splitlines()]
        assert lost > 0
        assert lost + sum(line["route"] == "/healthz" for line in lines) == 600

        # Once the pipe is read, the log goes on.
        assert server.ask("/probe/deep-fault").status == 500
        fault, request = reader.read().splitlines()
        assert len(fault) < 4096
        assert json.loads(fault)["traceback"][-1].endswith("in down")
        assert json.loads(request)["status"] == 500


@pytest.mark.slow
def test_a_full_standard_error_stops_neither_a_worker_nor_the_master(pipe):
    path, reader = pipe
    with serving(f"2>'{path}'") as server:
        assert {server.ask("/probe/stderr").status for _ in range(40)} == {200}
        lost = dropped(server)
        assert lost > 0

        [worker] = server.workers()
        os.kill(worker, signal.SIGKILL)  # The master logs this, and the next worker its start.
        wait_until(lambda: set(server.workers()) - {worker}, "a new worker")
        assert dropped(server) > lost
        server.process.terminate()
        assert server.process.wait(60) == 0
    ours = {line for line in reader.read().splitlines(keepends=True) if not line.startswith(b"[")}
    assert ours == {b"short\n", (b"long" * 5000)[:4095] + b"\n"}


def test_the_server_starts_on_a_pipe_that_is_full_already(pipe):
    path, _ = pipe
    with open(os.open(path, os.O_WRONLY | os.O_NONBLOCK), "wb", buffering=0) as writer:
        while writer.write(b"x" * 4096):
            pass
    with serving(f">'{path}' 2>&1") as server:
        assert dropped(server) > 0


def test_the_reader_may_leave(pipe):
    path, reader = pipe
    with serving(f">'{path}' 2>&1") as server:
        reader.close()
        assert server.ask("/probe/stderr").status == 200
        assert dropped(server) == 3
