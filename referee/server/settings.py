"""The gunicorn settings, which the Procfile and `referee serve` name as their `--config`."""

import gc
import os
import sys
from typing import Any

import loky  # type: ignore[import-untyped]
from gunicorn.glogging import Logger

from referee.api import counts, log
from referee.server import startup

# Before gunicorn makes its logger, so that an unread pipe cannot stop the master either.
sys.stdout, sys.stderr = log.text_stream(1), log.text_stream(2)

bind = startup.every_address(startup.number("PORT") or 8000)
workers = startup.number("WEB_CONCURRENCY") or loky.cpu_count()  # It heeds a container's quota.
worker_class = "referee.server.worker.Worker"
worker_connections = 1000
# No worker can start without a file here, and a disk can be full or cleaned.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
keepalive = 5
timeout = 30
graceful_timeout = 20
control_socket_disable = True  # Its one default path would be shared by every server.
forwarder_headers = ""  # No header may change the path that is routed.
sendfile = False  # It would bypass the deadline on an answer.


class _NoAccessLog(Logger):
    def access(self, *args: Any, **kwargs: Any) -> None:
        """Our own log has a line for each request, without the caller's path and query."""


if "DYNO" in os.environ:  # Heroku.
    keepalive = 95  # The router reuses a connection for 90 seconds, and must be the one to close.
    # The buildpack sets this unless the app does, and it outranks any setting here.
    if os.environ.get("GUNICORN_CMD_ARGS") == "--access-logfile -":
        logger_class = _NoAccessLog


def on_starting(arbiter: Any) -> None:
    startup.check_environment()
    # A reload runs old and new workers side by side, and an operator may add more.
    counts.current = counts.Counts(slots=2 * arbiter.num_workers + 64)


def pre_fork(arbiter: Any, worker: Any) -> None:
    """Slot 0 is the master's. Workers share it only if no other is left."""
    taken = {other.counts_slot for other in arbiter.WORKERS.values()}
    worker.counts_slot = min(set(range(1, counts.current.slots)) - taken, default=0)


def post_fork(arbiter: Any, worker: Any) -> None:
    counts.current.use_slot(worker.counts_slot)


def post_worker_init(worker: object) -> None:
    # A batch makes thousands of short-lived objects and few cycles: searching them is wasted.
    gc.freeze()
    gc.set_threshold(20_000)
