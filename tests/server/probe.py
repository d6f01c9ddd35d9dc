"""The real app, with routes that misbehave or report, and with short deadlines."""

import encodings.idna  # noqa: F401 (Werkzeug loads it late, when a test has changed user)
import os
import sys

from flask import request

from referee.api import create_app
from referee.operations.operation import Operation
from referee.server import connection

if os.environ.get("PATIENT"):
    connection.CROWDED_BODY_SECONDS = connection.BODY_SECONDS = 60
else:
    connection.HEADER_SECONDS = connection.BODY_SECONDS = 1
    connection.ANSWER_SECONDS = 2

app = create_app()

# For each item of a batch that has been worked on, the port that the batch came from.
items = []
run = Operation.run


def run_and_note(operation, *arguments, **named):
    if operation.path != request.path:
        items.append(request.environ["REMOTE_PORT"])
    return run(operation, *arguments, **named)


Operation.run = run_and_note


@app.get("/probe/items")
def items_so_far():
    return items


@app.post("/probe/fault")
def fault():
    raise KeyError(request.get_data())


@app.get("/probe/deep-fault")
def deep_fault():
    exec(compile("def down(): down()\ndown()", "a long path/" * 40, "exec"), {})


@app.get("/probe/stderr")
def write_to_stderr():
    print("short", "long" * 5000, sep="\n", file=sys.stderr)
    return ""


@app.get("/probe/large")
def large():
    return b"x" * 16_000_000


@app.get("/probe/worker")
def worker():
    return str(os.getpid())
