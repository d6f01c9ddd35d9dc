"""One worker's callers do not hurt each other, whatever they send or leave unread."""

import json
import select
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import IncompleteRead
from itertools import groupby

import pytest

from benchmarks.servers import gunicorn
from tests.server.wire import GAME, HEALTH, MIB, NEW, POST, connect, problem, read_answer

BATCH = json.dumps({"requests": [{"path": NEW, "body": json.loads(GAME)}] * 1000}).encode()
LARGE = HEALTH.replace(b"/healthz", b"/probe/large")


@pytest.fixture(scope="module")
def patient():
    """The probe's routes with the real deadlines, so that no one is dropped for being late."""
    with gunicorn("tests.server.probe:app", "--keep-alive=75", PATIENT="yes") as server:
        yield server


def post(path, body):
    head = POST.replace(NEW.encode(), path.encode())
    return head + b"Content-Length: %d\r\n\r\n" % len(body) + body


def is_answered(connection, seconds=0):
    return bool(select.select([connection], [], [], seconds)[0])


def test_short_requests_are_answered_between_the_items_of_a_batch(patient):
    def answered_in_the_middle_of_one():
        with connect(patient, post("/v1/batch", BATCH)) as batch:
            seen = set()
            while not is_answered(batch):
                seen.add(len(json.loads(patient.ask("/probe/items").body)) % 1000)
            assert len(json.loads(read_answer(batch).body)["responses"]) == 1000
        return seen - {0}

    # On a busy machine, this process may not get to ask at all while one batch runs.
    assert any(answered_in_the_middle_of_one() for _ in range(10))


def test_batches_are_worked_on_one_at_a_time(patient):
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: patient.ask("/v1/batch", BATCH), range(3)))
    assert {answer.status for answer in answers} == {200}
    callers = json.loads(patient.ask("/probe/items").body)[-3000:]
    assert [len(list(items)) for _, items in groupby(callers)] == [1000] * 3


@pytest.mark.parametrize("body", [b"{", b"[]".rjust(MIB)], ids=["small", "large"])
def test_a_refused_request_gives_up_its_turn(live, body):
    with connect(live, post("/v1/batch", body)) as refused:
        assert read_answer(refused).status in (400, 422)
        assert live.ask("/v1/batch", b'{"requests": []}').status == 200


def test_unread_answers_give_way_to_one_that_is_read(patient):
    with ExitStack() as stack:
        unread = []
        for _ in range(2):
            unread.append(stack.enter_context(connect(patient, LARGE)))
            assert is_answered(unread[-1], 30)
        assert len(patient.ask("/probe/large").body) == 16_000_000
        for connection in unread:
            with pytest.raises(IncompleteRead):
                read_answer(connection)
    assert "Traceback" not in patient.stderr.read_text()


def test_an_unread_answer_is_kept_while_there_is_room(patient):
    with connect(patient, LARGE) as slow:
        assert is_answered(slow, 30)
        assert patient.ask("/v1/batch", BATCH).status == 200
        assert len(read_answer(slow).body) == 16_000_000


def test_more_large_uploads_than_there_is_room_for_wait_and_are_answered(patient):
    with ThreadPoolExecutor(24) as pool:
        answers = pool.map(lambda _: patient.ask(NEW, GAME.rjust(MIB)), range(24))
        assert [answer.status for answer in answers] == [200] * 24


@pytest.mark.slow
def test_stalled_uploads_lose_their_room_to_one_that_arrives(live):
    with ExitStack() as stack:
        almost = post(NEW, GAME.rjust(MIB))[:-1]
        stalled = [stack.enter_context(connect(live, almost)) for _ in range(9)]
        assert live.ask(NEW, GAME).status == 200
        assert live.ask(NEW, GAME.rjust(MIB)).status == 200
        refused = read_answer(select.select(stalled, [], [], 30)[0][0])
        assert problem(refused)[0] == 408
        assert b"in 2 seconds" in refused.body
