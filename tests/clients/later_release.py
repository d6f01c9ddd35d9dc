"""A server that answers as a later release might, and keeps what it was sent."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass

from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.conftest import QuietHandler

NEW_FIELD = "added_later"
NEW_EVENT = {"type": "invented-later", "message": "Something new happens."}


@dataclass
class Exchange:
    path: str
    request: dict
    answer: dict


def grown(value, key=None):
    """With a new field in every object, and a new type of event at the head of every list."""
    if isinstance(value, dict):
        return {name: grown(inner, name) for name, inner in value.items()} | {NEW_FIELD: "new"}
    if isinstance(value, list):
        return ([NEW_EVENT] if key == "events" else []) + [grown(inner) for inner in value]
    return value


def without_new_field(fields):
    return {name: value for name, value in fields.items() if name != NEW_FIELD}


@contextmanager
def later_release(app):
    """Gives its base URL, and the list of exchanges that it adds to."""
    exchanges = []

    @Request.application
    def serve(request):
        assert len(exchanges) < 1000, "A game does not end."
        sent = request.get_json(silent=True)
        known = json.loads(json.dumps(sent), object_hook=without_new_field)
        real = app.test_client().open(request.full_path, method=request.method, json=known)
        exchanges.append(Exchange(request.path, sent, grown(real.json)))
        text = json.dumps(exchanges[-1].answer, ensure_ascii=False)
        return Response(text, real.status_code, content_type=real.content_type)

    live = make_server("127.0.0.1", 0, serve, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=live.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{live.port}", exchanges
    finally:
        live.shutdown()
