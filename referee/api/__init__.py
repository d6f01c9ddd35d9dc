"""The HTTP API. Only `create_app` is public."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """The whole service as a WSGI app."""
    # Not at the top: gunicorn's master imports this package for its settings alone.
    from referee.api.app import build

    return build()
