"""The service worker, which keeps the pages in a browser for when there is no network."""

from functools import cache
from hashlib import sha256

import orjson
from flask import Flask, Response

from referee.api.pages import PAGES
from referee.paths import WEB


def install(app: Flask) -> None:
    # A worker controls only the addresses beside and below its own.
    app.add_url_rule("/service-worker.js", view_func=_service_worker)


def _service_worker() -> Response:
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": "default-src 'none'; connect-src 'self'",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(_script(), mimetype="text/javascript", headers=headers)


@cache
def _script() -> bytes:
    """The worker, after a list of the files and their digest.

    A browser installs a worker again when its bytes change, so the digest makes it fetch the
    files again after any upgrade.
    """
    # By address from the root. The API's docs are of no use without the API.
    files = {path[1:] or "./": WEB / name for path, name in PAGES.items() if path != "/docs"}
    for path in sorted((WEB / "static").rglob("*")):
        if path.is_file() and not path.name.startswith("."):
            files[path.relative_to(WEB).as_posix()] = path
    digest = sha256(b"".join(path.read_bytes() for path in files.values())).hexdigest()
    site = orjson.dumps({"digest": digest[:16], "files": list(files)})
    return b"self.site = %b;\n%b" % (site, (WEB / "service-worker.js").read_bytes())
