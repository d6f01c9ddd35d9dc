"""Reading the environment, and starting gunicorn for `referee serve`."""

import os
import socket
import sys
from pathlib import Path

from referee.api.cors import Cors

_HIGHEST = {"PORT": 65535, "WEB_CONCURRENCY": 1024}


def number(name: str) -> int | None:
    """A variable's value if it is good. `check_environment` refuses it if not."""
    text = os.environ.get(name, "")
    good = text.isdecimal() and len(text) <= 5 and 1 <= int(text) <= _HIGHEST[name]
    return int(text) if good else None


def check_environment() -> None:
    try:
        Cors()
        for name, highest in _HIGHEST.items():
            if name in os.environ and number(name) is None:
                rule = f"{name} must be a whole number from 1 to {highest}"
                raise ValueError(f"{rule}, not {os.environ[name]!r}.")
    except ValueError as error:
        print(f"Error: {error}", file=sys.stderr)
        raise SystemExit(2) from None


def every_address(port: int) -> list[str]:
    """IPv4, and IPv6 if the machine has it. gunicorn lets the system say if `[::]` is both."""
    ipv4, ipv6 = f"0.0.0.0:{port}", f"[::]:{port}"
    try:
        with socket.socket(socket.AF_INET6) as trial:
            trial.bind(("::", 0))
            only_ipv6 = trial.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    except OSError:
        return [ipv4]
    return [ipv4, ipv6] if only_ipv6 else [ipv6]


def serve(host: str, port: int) -> None:
    """Replace this process with gunicorn, serving the API with our settings."""
    os.environ.pop("PORT", None)
    check_environment()
    address = f"[{host}]:{port}" if ":" in host and "[" not in host else f"{host}:{port}"
    # gunicorn imports from its working directory first: keep the user's modules out of the way.
    os.chdir(Path(__file__).resolve().parents[2])
    options = ["--config=python:referee.server.settings", f"--bind={address}"]
    command = [sys.executable, "-P", "-m", "gunicorn", *options, "referee.api:create_app()"]
    os.execv(sys.executable, command)
