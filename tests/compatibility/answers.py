"""Sends a recorded request, and finds what has changed in its answer."""

import csv
import io
from base64 import b64decode

HEADERS = ("Content-Type", "Content-Language", "Allow", "Location", "Access-Control-Allow-Origin")
# Sentences for people, which may be reworded and translated.
WORDING = {"message", "detail", "title", "description", "text", "choice_titles"}
_MISSING = "(missing)"


def send(client, request):
    response = client.open(
        request["path"],
        method=request["method"],
        headers=request["headers"],
        data=b64decode(request["body"]),
    )
    headers = {name: response.headers[name] for name in HEADERS if name in response.headers}
    if "X-Request-ID" in request["headers"]:
        headers["X-Request-ID"] = response.headers["X-Request-ID"]
    answer = {"status": response.status_code, "headers": headers}
    # Pages, the contract and the cases have checks of their own.
    if response.data and request["path"].startswith("/v1/") and "/cases" not in request["path"]:
        answer["body"] = _table(response.data) if response.mimetype == "text/csv" else response.json
    return answer


def _table(data):
    """A CSV answer, by column. Only the first eleven have a promised position."""
    header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    columns = {name: [row[index] for row in rows] for index, name in enumerate(header)}
    return {"first_columns": header[:11], "columns": columns}


def changes(path, old, new):
    """Each released field that differs, as its pointer, its old value and its new one."""
    if old["status"] >= 400 and new["status"] == 200:
        return []  # What was refused may come to be accepted.
    if old["status"] != new["status"]:
        return [("/status", old["status"], new["status"])]
    return list(_changes(old, new, "", lists_grow="/rules" in path))


def _changes(old, new, at, lists_grow):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            now = new.get(key, _MISSING)
            if not (key in WORDING and key in new and type(now) is type(value)):
                yield from _changes(value, now, f"{at}/{key}", lists_grow)
    elif isinstance(old, list) and isinstance(new, list) and lists_grow:
        # The rules are a catalogue: each item must still be there, at any position.
        for index, item in enumerate(old):
            tried = (list(_changes(item, each, f"{at}/{index}", lists_grow)) for each in new)
            if all(tried):
                yield f"{at}/{index}", item, _MISSING
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from _changes(before, after, f"{at}/{index}", lists_grow)
    elif (type(old), old) != (type(new), new):
        yield at, old, new
