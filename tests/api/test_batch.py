"""A batch answers each item as its route would, and keeps to the limits of one request."""

import pytest

from referee.contract.examples import EXAMPLES
from referee.operations import scheduling
from tests.api.contract import check_answer

TRICK = {"path": "/v1/skull-king/trick", "body": {"cards": ["green-2", "black-1"]}}


def batch(client, items):
    response = client.post("/v1/batch", json={"requests": items})
    return check_answer("/v1/batch", response)["responses"]


def test_each_item_gets_its_routes_own_answer_in_order(client):
    items = [{"path": path, "body": body} for path, body in EXAMPLES.items() if path != "/v1/batch"]
    items += [{"path": item["path"], "body": {"state": 1}} for item in items]
    alone = [client.post(item["path"], json=item["body"]) for item in items]
    assert batch(client, items) == [{"status": one.status_code, "body": one.json} for one in alone]


@pytest.mark.parametrize(
    ("item", "status", "cause"),
    [
        (TRICK | {"body": {"cards": ["skull-king"] * 2}}, 409, "/cards/1"),
        (TRICK | {"body": {"cards": ["red-2"]}}, 422, "/cards/0"),
        (TRICK | {"body": "cards"}, 422, "Expected an object"),
        (TRICK | {"path": "/v1/skull-king/trik"}, 404, "/v1/skull-king/trick"),
        (TRICK | {"path": "/metrics"}, 404, "no POST route"),
        (TRICK | {"path": ["/v1/batch"]}, 422, "path, a string"),
        ({"path": TRICK["path"]}, 422, "body"),
        ({"path": "/v1/batch", "body": {"requests": [TRICK]}}, 422, "cannot hold a batch"),
    ],
)
def test_a_bad_item_spoils_no_other(client, item, status, cause):
    before, bad, after = batch(client, [TRICK, item, TRICK])
    assert before["body"]["winning_card"] == after["body"]["winning_card"] == "black-1"
    assert bad["status"] == bad["body"]["status"] == status
    assert cause in bad["body"]["detail"]


def test_a_batch_is_at_most_1000_items(client):
    assert [each["status"] for each in batch(client, [TRICK] * 1000)] == [200] * 1000
    response = client.post("/v1/batch", json={"requests": [TRICK] * 1001})
    assert (response.status_code, response.json["errors"][0]["pointer"]) == (413, "/requests")


def test_replays_share_5000_moves(client):
    def replay(count):
        moves = [{"type": "income", "player": "Ann"}] * count
        return {"path": "/v1/coup/replay", "body": EXAMPLES["/v1/coup/replay"] | {"moves": moves}}

    responses = batch(client, [replay(3000), replay(2001), replay(2000), replay(1), TRICK])
    assert [each["status"] for each in responses] == [200, 413, 200, 413, 200]


def test_small_requests_cannot_multiply_into_a_huge_answer(client):
    body = {"players": ["A" * 64, "B" * 64], "options": {"schedule": [99], "scoring": "rascal"}}
    body["options"]["cannonball"] = True
    items = [{"path": "/v1/skull-king/new", "body": body}] * 1000
    response = client.post("/v1/batch", json={"requests": items})
    statuses = [each["status"] for each in response.json["responses"]]
    assert statuses == sorted(statuses)
    assert set(statuses) == {200, 413}
    assert len(response.data) <= 8 * 2**20
    assert len(response.data) > 7.9 * 2**20  # All that fitted was answered.


def test_past_1000_faults_good_items_are_answered_and_bad_ones_refused_briefly(client):
    two_faults = TRICK | {"body": {"cards": 1, "players": 1}}
    impossible = TRICK | {"body": {"cards": ["skull-king"] * 2}}
    *_, last_listed, brief, good, conflict = batch(client, [two_faults] * 501 + [TRICK, impossible])
    assert [error["pointer"] for error in last_listed["body"]["errors"]] == ["/cards", "/players"]
    assert brief["status"] == 422
    assert "send it alone" in brief["body"]["detail"]
    assert good["body"]["winning_card"] == "black-1"
    assert conflict["status"] == 409


def test_sheets_share_36000_lines(client):
    def refused_sheet(rounds):
        table = {"players": [{"bid": "none"}] * 12}
        return {"path": "/v1/skull-king/sheet", "body": {"rounds": [table] * rounds}}

    responses = batch(client, [*map(refused_sheet, [1000, 1000, 999, 2, 1]), TRICK])
    assert [each["status"] for each in responses] == [422, 422, 422, 413, 422, 200]


def test_a_long_item_gives_way_between_its_rounds_and_gets_the_same_answer(client, monkeypatch):
    pauses = []
    monkeypatch.setattr(scheduling, "yield_to_other_requests", lambda: pauses.append(None))
    table = {"cards_dealt": 1, "players": [{"bid": 1, "won": 1}, {"bid": 0, "won": 0}]}
    body = {"rounds": [table] * 300, "players": [{"name": "Ann"}, {"name": "Bo"}]}
    [response] = batch(client, [{"path": "/v1/skull-king/sheet", "body": body}])
    assert len(pauses) >= 300
    assert response["body"] == client.post("/v1/skull-king/sheet", json=body).json
