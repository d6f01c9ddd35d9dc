import socket
from contextlib import ExitStack

import pytest

from referee.server.startup import every_address


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6_loopback(), reason="There is no IPv6 here.")
def test_the_default_addresses_are_reached_by_both_protocols():
    with ExitStack() as stack:
        port = 0
        for address in every_address(port):
            host = address.rpartition(":")[0].strip("[]")
            # As gunicorn binds: with no option that says whether IPv6 takes IPv4 too.
            listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
            stack.enter_context(listener).bind((host, port))
            listener.listen()
            port = listener.getsockname()[1]
        for host in ("127.0.0.1", "::1"):
            with socket.create_connection((host, port), timeout=30) as client:
                assert client.getpeername()[0] == host


def test_without_ipv6_the_address_is_ipv4(monkeypatch):
    def refuse(family):
        raise OSError("Address family not supported by protocol")

    monkeypatch.setattr(socket, "socket", refuse)
    assert every_address(8000) == ["0.0.0.0:8000"]


def test_where_ipv6_leaves_ipv4_out_both_are_bound(monkeypatch):
    class OnlyIPv6(socket.socket):
        def __init__(self, family):
            super().__init__()

        def bind(self, address):
            pass

        def getsockopt(self, level, option):
            return 1

    monkeypatch.setattr(socket, "socket", OnlyIPv6)
    assert every_address(8000) == ["0.0.0.0:8000", "[::]:8000"]
