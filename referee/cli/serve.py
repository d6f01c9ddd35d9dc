"""`serve`."""

import socket
import sys

import click

from referee.cli.parameters import text
from referee.cli.terminal import Failure
from referee.server import startup


@click.command()
@click.option(
    "--host", type=text, default="127.0.0.1", show_default=True, help="The address to listen on."
)
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
    help="The port to listen on.",
)
def serve(host: str, port: int) -> None:
    """Run the API and the pages under gunicorn."""
    if sys.platform == "win32":
        raise Failure("gunicorn does not run on Windows. Use WSL or a container.")
    _check_free(host, port)
    startup.serve(host, port)


def _check_free(host: str, port: int) -> None:
    """gunicorn would retry for seconds, and then exit with the code that means "illegal"."""
    if not host:
        raise Failure("--host is empty. For every address, give 0.0.0.0.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host.strip("[]"), port))
    except (OSError, TypeError) as error:  # The latter is for a name that IDNA cannot encode.
        cause = getattr(error, "strerror", None) or "that is not a host name"
        raise Failure(f"Cannot listen on {host!r}, port {port}: {cause}.") from None
