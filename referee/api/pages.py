"""What is served from files: the pages, the contract and its interactive docs."""

import gzip
from functools import cache, lru_cache, partial
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import orjson
from flask import Flask, Response, request, send_from_directory

from referee.paths import CONTRACT, WEB

PAGES = {
    "/": "index.html",
    "/play": "play.html",
    "/score-pad": "score-pad.html",
    "/trick": "trick.html",
    "/coup": "coup.html",
    "/docs": "docs.html",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " connect-src 'self'; manifest-src 'self'; worker-src 'self';"
    " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_TEXT_SUFFIXES = (".css", ".html", ".js", ".json", ".map", ".svg", ".webmanifest", ".yaml")


def install(app: Flask) -> None:
    for path, name in PAGES.items():
        app.add_url_rule(path, name, partial(_file, WEB, name))
        if path != "/":
            app.add_url_rule(f"{path}/", f"{name}/", partial(_without_slash, path))
    app.add_url_rule("/static/<path:name>", "static", partial(_file, WEB / "static"))
    swagger = Path(str(files("flask_swagger_ui"))) / "dist"
    app.add_url_rule("/swagger-ui/<name>", "swagger-ui", partial(_file, swagger))
    app.add_url_rule("/openapi.yaml", view_func=_contract_yaml)
    app.add_url_rule("/openapi.json", view_func=_contract_json)


def _without_slash(path: str) -> Response:
    """Relative, so that it is right behind a proxy that strips a prefix without saying so."""
    query = quote(request.query_string, safe="%&=+,;:/?@")
    return Response(status=308, headers={"Location": f"..{path}?{query}".removesuffix("?")})


def _file(folder: Path, name: str, mimetype: str | None = None) -> Response:
    compress = name.endswith(_TEXT_SUFFIXES) and _takes_gzip()
    response = send_from_directory(folder, name, mimetype=mimetype, conditional=not compress)
    if compress:
        response.close()
        path = (folder / name).resolve()
        changed = path.stat().st_mtime_ns
        response.set_data(_compressed_file(path, changed))
        response.content_encoding = "gzip"
        response.set_etag(f"{response.get_etag()[0]}-gzip")
        response.make_conditional(request)
    response.vary.add("Accept-Encoding")
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


@lru_cache(maxsize=256)
def _compressed_file(path: Path, changed: int) -> bytes:
    """`changed` is only for the cache's key, so that an edit is served at once."""
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


def _contract_yaml() -> Response:
    # Not application/yaml, which browsers download and client generators warn about.
    return _file(CONTRACT.parent, CONTRACT.name, "text/yaml")


def _contract_json() -> Response:
    response = Response(_converted_contract(), mimetype="application/json")
    if _takes_gzip():
        response.set_data(_compressed_contract())
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    return response


@cache
def _compressed_contract() -> bytes:
    return gzip.compress(_converted_contract(), compresslevel=6, mtime=0)


@cache
def _converted_contract() -> bytes:
    import yaml  # Most workers never need it.

    return orjson.dumps(yaml.load(CONTRACT.read_bytes(), yaml.CSafeLoader))
