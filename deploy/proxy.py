"""Run nginx.conf under a real nginx on loopback, with no need for root."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.servers import Server, free_port, running

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")

_MAIN = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include referee.conf;
}
"""


@contextmanager
def nginx(first: int, second: int, rate: str = "200r/s") -> Iterator[tuple[Server, Path]]:
    """nginx in front of the replicas on two ports, and its access log."""
    if NGINX is None:
        raise RuntimeError("nginx is not installed.")
    with tempfile.TemporaryDirectory(prefix="referee-nginx-") as directory:
        home, port = Path(directory), free_port()
        home.chmod(0o755)  # Started by root, nginx's workers run as nobody.
        text = Path(__file__).with_name("nginx.conf").read_text()
        for shipped, local in {
            "127.0.0.1:8001 ": f"127.0.0.1:{first} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{second} ",
            "listen 8080;": f"listen 127.0.0.1:{port};",
            "rate=200r/s": f"rate={rate}",
            "/var/log/nginx": directory,
        }.items():
            if shipped not in text:
                raise RuntimeError(f"nginx.conf no longer holds {shipped!r}.")
            text = text.replace(shipped, local)
        (home / "referee.conf").write_text(text)
        (home / "main.conf").write_text(_MAIN)
        with running([NGINX, "-p", directory, "-c", "main.conf", "-e", "stderr"], port) as proxy:
            yield proxy, home / "referee.log"
