"""Which web pages may read the API's answers: all, or those in REFEREE_CORS_ORIGINS."""

import os
import re

Headers = list[tuple[str, str]]

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
_EXPOSE = ("Access-Control-Expose-Headers", "X-Request-ID, Retry-After, Content-Disposition")
_VARY = ("Vary", "Origin")


class Cors:
    def __init__(self) -> None:
        """Read the setting: `*`, or origins with commas between them. Empty allows none."""
        setting = os.environ.get("REFEREE_CORS_ORIGINS", "*")
        origins = [part.strip().lower() for part in setting.split(",") if part.strip()]
        self._listed: dict[str | None, Headers] = {}
        self._others = [_VARY]
        if origins == ["*"]:
            self._others = [("Access-Control-Allow-Origin", "*"), _EXPOSE]
            return
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(
                    "REFEREE_CORS_ORIGINS must be * or a list of origins with no path, such as "
                    f"https://example.com,http://localhost:3000. {origin!r} is not an origin."
                )
            self._listed[origin] = [("Access-Control-Allow-Origin", origin), _EXPOSE, _VARY]

    def headers(self, origin: str | None) -> Headers:
        return self._listed.get(origin, self._others)


# Browsers heed these only beside an Access-Control-Allow-Origin that admits the page.
# The wildcard does not cover Authorization, which a gateway in front may want.
PREFLIGHT: Headers = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, X-Request-ID, Authorization, *"),
    ("Access-Control-Max-Age", "86400"),
]
