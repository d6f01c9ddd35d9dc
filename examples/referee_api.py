"""All the client code that the examples need. It knows no rule."""

import json
import os
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("REFEREE_URL") or f"http://127.0.0.1:{os.environ.get('PORT', 8000)}"


class Refused(SystemExit):
    """Unless it is caught, it ends the program with its message."""


def ask(game: str, route: str, **body: Any) -> Any:
    request = Request(
        f"{URL}/v1/{game}/{route}", json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    try:
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)
    except HTTPError as problem:
        raise Refused(f"The referee refused the request: {problem.read().decode()}") from None
    except OSError as error:
        message = f"No referee at {URL} ({error}). Start one with ./run, or set REFEREE_URL."
        raise SystemExit(message) from None
