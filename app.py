"""The WSGI app that the Procfile serves."""

from referee.api import create_app

app = create_app()
