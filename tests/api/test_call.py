"""`referee.operations.call` answers as the API does."""

import pytest

from referee.contract.examples import EXAMPLES
from referee.operations import Problem, call

TRICK = "/v1/skull-king/trick"


@pytest.mark.parametrize("path", EXAMPLES)
def test_every_route(client, path):
    assert (
        call(path, EXAMPLES[path], "de") == client.post(f"{path}?lang=de", json=EXAMPLES[path]).json
    )


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        (TRICK, {"cards": ["scull-king"]}, 422),
        (TRICK, {"cards": ["skull-king"] * 2}, 409),
        (TRICK, {"cards": ["escape"], "plank_index": float("nan")}, 400),
        (TRICK, {"cards": ["x" * 2**20]}, 413),
        ("/v1/skull-king/sheet", {"rounds": [{"players": [{"bid": 5, "won": 0}]}]}, 409),
    ],
)
def test_a_problem_is_raised(client, path, body, status):
    with pytest.raises(Problem) as raised:
        call(path, body, "ko")
    over_http = client.post(f"{path}?lang=ko", json=body).json
    assert raised.value.status == over_http["status"] == status
    assert raised.value.body.keys() == over_http.keys()
    assert status == 400 or raised.value.body == over_http


def test_a_tuple_is_a_list():
    assert call(TRICK, {"cards": ("green-2", "black-1")})["winner_index"] == 1


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/v1/coup/juge", {}, '"/v1/coup/judge"?'),
        (TRICK, {"cards": {"escape"}}, "not a JSON value"),
        ({"cards": ["escape"]}, TRICK, "`path` and `lang` as text"),
    ],
)
def test_what_could_not_be_sent_says_why(path, body, cause):
    with pytest.raises(Problem) as raised:
        call(path, body)
    assert cause in raised.value.body["detail"]
