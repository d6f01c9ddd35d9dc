"""What a request asks its answer to be."""

from collections.abc import Sequence
from functools import lru_cache

from flask import Request
from werkzeug.http import parse_accept_header

from referee.core.messages import ENGLISH, Language
from referee.locale import language_for


def preferred_type(request: Request, offered: Sequence[str]) -> str:
    """The offered type that `Accept` likes best, or else the first.

    Parameters such as `charset` are set aside: to werkzeug they would make another type.
    """
    accept = request.accept_mimetypes
    plain = type(accept)([(kind.partition(";")[0].strip(), quality) for kind, quality in accept])
    return plain.best_match(offered, offered[0])


def language_of(request: Request) -> Language:
    """By `lang` in the query, or else by `Accept-Language`."""
    # From the environ, so that a request with neither pays for no parsing.
    environ = request.environ
    if environ.get("QUERY_STRING") and (asked := request.args.get("lang")):
        return language_for([asked])
    header = environ.get("HTTP_ACCEPT_LANGUAGE")
    return _best_language(header) if header else ENGLISH


@lru_cache(maxsize=256)
def _best_language(header: str) -> Language:
    return language_for([tag for tag, quality in parse_accept_header(header) if quality > 0])
