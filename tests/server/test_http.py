import gzip
import socket
import zlib

import pytest
from flask import Response

from referee.api.response import WholeResponse
from tests.server.wire import (
    CHUNKED,
    GAME,
    HEALTH,
    MIB,
    NEW,
    POST,
    chunks,
    connect,
    log_of,
    problem,
    read_answer,
    send,
)


def test_a_body_of_exactly_the_limit_is_read(live):
    body = GAME.rjust(MIB)
    assert live.ask(NEW, body).status == 200
    assert send(live, CHUNKED + chunks(body)).status == 200


@pytest.mark.parametrize("size", [MIB + 1, 20 * MIB])
@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_client_that_sends_too_much_before_reading_sees_its_413(live, size, connection):
    body = GAME.ljust(size)
    assert problem(live.ask(NEW, body, {"Connection": connection})) == (413, "too-large")
    head = CHUNKED.replace(b"Host", b"Connection: %s\r\nHost" % connection.encode())
    assert problem(send(live, head + chunks(body))) == (413, "too-large")


def test_too_large_is_said_before_the_body_ends(live):
    declared = POST + b"Content-Length: 99999999999\r\n\r\n"
    assert problem(send(live, declared)) == (413, "too-large")
    endless = CHUNKED + chunks(b" " * 2 * MIB).removesuffix(b"0\r\n\r\n")
    assert problem(send(live, endless)) == (413, "too-large")


def test_an_unread_body_is_not_taken_for_the_next_request(live):
    head = b"POST /nowhere HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    with connect(live, head % len(HEALTH) + HEALTH) as connection:
        assert read_answer(connection).status == 404
        connection.sendall(HEALTH.replace(b"/healthz", b"/nowhere"))
        assert read_answer(connection).status == 404


def test_a_client_that_expects_100_continue_gets_it(live):
    head = POST + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(GAME)
    with connect(live, head) as connection:
        assert connection.recv(99) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(GAME)
        assert read_answer(connection).status == 200


@pytest.mark.parametrize("version", [b"HTTP/1.0", b"HTTP/1.1"])
def test_an_answer_with_no_body_is_sent(live, version):
    with connect(live, HEALTH.replace(b"GET", b"HEAD").replace(b"HTTP/1.1", version)) as connection:
        assert read_answer(connection, "HEAD").status == 200


def test_headers_and_body_leave_together(live):
    with connect(live) as connection:
        for _ in range(50):
            connection.sendall(HEALTH)
            assert connection.recv(65536).partition(b"\r\n\r\n")[2]


def test_a_static_file_arrives_whole(live, client):
    assert live.ask("/").body == client.get("/").data


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (b"hello\r\n\r\n", (400, "malformed-request")),
        (POST + b"Bad Name: 1\r\n\r\n", (400, "malformed-request")),
        (POST + b"Content-Length: -1\r\n\r\n", (400, "malformed-request")),
        (POST + b"Transfer-Encoding: morse\r\n\r\n", (400, "malformed-request")),
        (POST + b"Expect: miracles\r\n\r\n", (417, "malformed-request")),
        (HEALTH.replace(b"healthz", b"a" * 5000), (414, "too-large")),
        (POST + b"X-Many: 1\r\n" * 200 + b"\r\n", (431, "too-large")),
    ],
    ids=["line", "name", "length", "coding", "expect", "url", "headers"],
)
def test_gunicorns_own_refusals_are_problems_and_logged(live, sent, expected):
    answer = send(live, sent)
    assert problem(answer) == expected
    assert [entry["status"] for entry in log_of(live, answer)] == [answer.status]


@pytest.mark.parametrize("body", [b"zz\r\n", b"1\r\n{}}}", b"0\r\nBad Name: 1\r\n\r\n"])
def test_broken_chunks_are_the_clients_fault(live, body):
    assert problem(send(live, CHUNKED + body))[0] == 400


@pytest.mark.parametrize(
    ("path", "kind", "body"),
    [
        (b"sheet", b"text/csv", b"round,player,bid,won,bonus\n1,Bo,0,0,0\n1,Ann,1,1,30"),
        (b"new", b"application/json", GAME + b" "),
    ],
    ids=["csv", "json"],
)
def test_an_upload_that_stops_short_is_refused(live, path, kind, body):
    head = POST.replace(b"new", path).replace(b"application/json", kind)
    head += b"Content-Length: %d\r\n\r\n" % len(body)
    assert send(live, head + body).status == 200
    with connect(live, head + body[:-1]) as connection:
        connection.shutdown(socket.SHUT_WR)
        answer = read_answer(connection)
    assert problem(answer) == (400, "malformed-body")
    assert b"Content-Length" in answer.body


@pytest.mark.parametrize(
    ("body", "headers", "named"),
    [
        (gzip.compress(GAME), {"Content-Encoding": "GZIP"}, b"gzip"),
        (zlib.compress(GAME), {"Content-Encoding": "identity, deflate"}, b"deflate"),
    ],
    ids=["gzip", "deflate"],
)
def test_a_compressed_body_is_named_as_such(live, body, headers, named):
    answer = live.ask(NEW, body, headers)
    assert problem(answer) == (415, "unsupported-media-type")
    assert named in answer.body


@pytest.mark.parametrize("coding", ["identity", "utf-8"])
def test_a_content_encoding_that_compresses_nothing_is_let_through(live, coding):
    assert live.ask(NEW, GAME, {"Content-Encoding": coding}).status == 200


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("status", [200, 304])
def test_the_quick_response_sends_what_flasks_would(method, status):
    def sent(kind):
        response = kind(b"{}", status, {"Vary": "Accept"}, content_type="application/json")
        content, *head = response.get_wsgi_response({"REQUEST_METHOD": method})
        return b"".join(content), head

    assert sent(WholeResponse) == sent(Response)


def test_a_body_may_not_be_all_lists_but_its_text_may_hold_any_brackets(client):
    refused = client.post(NEW, data=b"[" + b"[]," * 150_000 + b"0]")
    assert refused.status_code == 400
    assert "150,000 lists and objects" in refused.json["detail"]
    name = '\\"' + "]" * 62
    state = {"players": [{"name": name}, {"name": "Bo"}]}
    moves = [{"type": "income", "player": name}] * 5000
    assert client.post("/v1/coup/replay", json={"state": state, "moves": moves}).status_code == 200


def test_an_answer_far_larger_than_its_request_is_refused(client):
    def replay(name_length):
        names = [f"{seat}".ljust(name_length, "\x01") for seat in range(10)]
        state = {"options": {"implied_passes": True}, "players": [{"name": n} for n in names]}
        turn = [{"type": "exchange"}, {"type": "keep", "cards": [None, None]}]
        moves = [move | {"player": name} for name in names * 110 for move in turn]
        return client.post("/v1/coup/replay", json={"state": state, "moves": moves})

    assert replay(20).json["applied"] == 2200
    assert "8 MiB" in replay(64).json["detail"]
