"""`host`, by the cases that a host meets. tests/play/ has its properties over random games."""

import pytest

from referee import coup, skull_king
from referee.operations import Problem, call
from tests.api.contract import check_answer, request_validator

NAMES = ["Ann", "Bo", "Cy"]
SEATS = [{"player": name} for name in NAMES] + [{}]
TAX = {"type": "tax", "player": "Ann"}


def start(game, players=NAMES, deal=True, **options):
    body = {"players": players, "seed": "a table", "deal": deal, "options": options}
    return call(f"/v1/{game}/new", body)["state"]


@pytest.fixture
def host(client):
    def ask(game, state, seats=SEATS, query="", **more):
        path, body = f"/v1/{game}/host", {"state": state, "seats": seats, **more}
        request_validator(path).validate(body)
        response = client.post(path + query, json=body)
        assert response.status_code == 200, response.text
        return check_answer(path, response)

    return ask


def labels(seat):
    return [choice["label"] for choice in seat["choices"]]


def test_a_move_gives_each_seat_its_packet(host):
    answer = host("coup", start("coup"), move=TAX, sender="Ann")
    assert (answer["legal"], answer["moves"], answer["awaited"]) == (True, [TAX], ["Bo", "Cy"])
    ann, bo, _, spectator = answer["seats"]
    assert bo["prompt"] == "Ann claims the Duke for tax: challenge or pass."
    assert labels(bo) == ["Challenge Ann", "Pass"]
    assert ann["prompt"] == "The game is waiting for Bo and Cy to challenge or pass."
    assert (ann["choices"], spectator["player"], spectator["prompt"]) == ([], None, ann["prompt"])
    assert [(each["type"], each["move_index"]) for each in bo["events"]] == [("action-declared", 0)]


def test_each_seat_has_its_own_language_or_the_requests(host):
    seats = [{"player": "Ann", "lang": "ko"}, {"player": "Bo"}, {"lang": "de-AT"}, {"lang": "xx"}]
    answer = host("coup", start("coup"), seats, "?lang=fr", move=TAX)
    assert [seat["language"] for seat in answer["seats"]] == ["ko", "fr", "de", "en"]
    assert len({seat["events"][0]["message"] for seat in answer["seats"]}) == 4


def test_a_refusal_changes_nothing_and_goes_to_the_sender_alone(host):
    state, move = start("coup"), {"type": "income", "player": "Bo"}
    answer = host("coup", state, move=move, sender="Bo", stand_ins=["Ann"])
    assert (answer["legal"], answer["state"], answer["moves"]) == (False, state, [])
    assert answer["violation"]["code"] == "not-your-turn"
    assert [seat["violation"] for seat in answer["seats"]] == [
        None,
        answer["violation"],
        None,
        None,
    ]
    assert [seat["violation"] for seat in host("coup", state, move=move)["seats"]] == [None] * 4


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("coup", TAX),
        ("coup", {"type": "pass"}),
        ("coup", {"type": "forfeit", "player": "Ann"}),
        ("coup", {"type": "deal", "player": "Bo", "cards": ["duke"]}),
        ("skull-king", {"type": "play", "player": "Ann", "card": "pirate"}),
        ("skull-king", {"type": "play", "player": "Graybeard", "card": "pirate"}),
        ("skull-king", {"type": "deal", "player": "Bo", "cards": ["pirate"]}),
    ],
)
def test_a_sender_makes_only_their_own_moves(host, game, move):
    answer = host(game, start(game), move=move, sender="Bo", step="long ago")
    assert answer["violation"]["code"] == "not-your-move"


def test_no_passes_are_implied_for_a_sender(host):
    state = host("coup", start("coup", implied_passes=True), move=TAX)["state"]
    income = {"type": "income", "player": "Bo"}
    assert host("coup", state, move=income, sender="Bo")["violation"]["code"] == "wrong-phase"
    assert host("coup", state, move=income)["legal"]


@pytest.mark.parametrize("deal", [True, False])
def test_a_time_out_in_a_window_passes_and_then_is_stale(host, deal):
    taxed = host("coup", start("coup", deal=deal), move=TAX)
    answer = host("coup", taxed["state"], time_out=True, step=taxed["step"])
    assert [(move["type"], move["player"]) for move in answer["moves"]] == [
        ("pass", "Bo"),
        ("pass", "Cy"),
    ]
    assert (answer["state"]["players"][0]["coins"], answer["awaited"]) == (5, ["Bo"])
    again = host("coup", answer["state"], time_out=True, step=taxed["step"])
    assert (again["violation"]["code"], again["state"]) == ("stale-move", answer["state"])


def test_a_time_out_bids_for_the_slow_and_stops(host):
    bid = host("skull-king", start("skull-king"), move={"type": "bid", "player": "Bo", "bid": 1})
    answer = host("skull-king", bid["state"], time_out=True, step=bid["step"])
    assert [move["player"] for move in answer["moves"]] == ["Ann", "Cy"]
    assert (answer["phase"], answer["awaited"]) == ("play", ["Ann"])


def test_stand_ins_play_200_moves_a_call_and_the_log_replays(host):
    """Ten rounds of four are 40 bids and 220 cards."""
    names = [*NAMES, "Di"]
    state = start("skull-king", names)
    first = host("skull-king", state, stand_ins=names)
    last = host("skull-king", first["state"], stand_ins=names)
    assert (len(first["moves"]), len(last["moves"]), last["phase"]) == (200, 60, "over")
    log = {"state": state, "moves": first["moves"] + last["moves"]}
    replayed = call("/v1/skull-king/replay", log)
    assert replayed["state"] == last["state"]
    events = first["seats"][0]["events"]
    assert replayed["events"][: len(events)] == events
    assert last["seats"][0]["prompt"] == replayed["events"][-1]["message"]
    over = host("skull-king", last["state"], time_out=True, step=last["step"])
    assert over["violation"]["code"] == "game-over"


def test_a_packet_says_why_a_trick_was_won_and_how_a_round_was_scored(host):
    answer = host("skull-king", start("skull-king"), stand_ins=NAMES, max_moves=6)
    (outcome,) = answer["seats"][0]["outcomes"]
    assert (outcome["move_index"], answer["state"]["round"]) == (5, 2)
    assert outcome["trick"]["reason"]["message"]
    assert [line["name"] for line in outcome["scores"]] == NAMES


@pytest.mark.parametrize(("deal", "awaited"), [(True, "Bo"), (False, "Graybeard")])
def test_graybeard_plays_when_his_card_is_known(host, deal, awaited):
    answer = {"state": start("skull-king", NAMES[:2], deal, graybeard=True)}
    for name in NAMES[:2]:
        move = {"type": "bid", "player": name, "bid": 0}
        answer = host("skull-king", answer["state"], SEATS[:1], move=move)
    move = answer["seats"][0]["choices"][0]["move"]
    assert host("skull-king", answer["state"], SEATS[:1], move=move)["awaited"] == [awaited]


@pytest.mark.parametrize(("deal", "awaited"), [(True, NAMES[:2]), (False, NAMES)])
def test_a_leaver_is_played_for_if_there_is_a_seed(host, deal, awaited):
    forfeit = {"type": "forfeit", "player": "Cy"}
    answer = host("skull-king", start("skull-king", deal=deal), move=forfeit, sender="Cy")
    assert answer["awaited"] == awaited


def test_a_leaver_may_still_listen_and_be_listed(host):
    state = host("skull-king", start("skull-king"), move={"type": "forfeit", "player": "Cy"})[
        "state"
    ]
    state = host("skull-king", state, stand_ins=NAMES, max_moves=10)["state"]
    assert state["left"][0]["name"] == "Cy"
    assert host("skull-king", state, stand_ins=["Cy"])["seats"][2]["choices"] == []


@pytest.mark.parametrize("game", ["skull-king", "coup"])
@pytest.mark.parametrize(
    ("fields", "status", "pointer"),
    [
        ({"seats": [{}, {"player": "Zed"}]}, 409, "/seats/1/player"),
        ({"seats": [{"player": "Bo"}] * 2}, 409, "/seats/1/player"),
        ({"seats": [{}] * 17}, 422, "/seats"),
        ({"seats": []}, 422, "/seats"),
        ({"stand_ins": ["Bo", "Zed"]}, 409, "/stand_ins/1"),
        ({"sender": "Zed"}, 409, "/sender"),
        ({"time_out": True}, 422, "/step"),
        ({"time_out": True, "step": "1", "sender": "Bo"}, 422, "/time_out"),
        (
            {"time_out": True, "step": "1", "move": {"type": "forfeit", "player": "Bo"}},
            422,
            "/time_out",
        ),
    ],
)
def test_bad_input_is_pointed_at(game, fields, status, pointer):
    with pytest.raises(Problem) as raised:
        call(f"/v1/{game}/host", {"state": start(game), "seats": SEATS} | fields)
    assert (raised.value.status, raised.value.body["errors"][0]["pointer"]) == (status, pointer)


@pytest.mark.parametrize("game", ["skull-king", "coup"])
def test_a_stand_in_needs_a_seed(client, host, game):
    seen = host(game, start(game, deal=False))
    for name, value in {"stand_ins": ["Bo"], "time_out": True}.items():
        body = {"state": seen["state"], "seats": SEATS, "step": seen["step"], name: value}
        answer = client.post(f"/v1/{game}/host", json=body)
        assert (answer.status_code, answer.json["errors"][0]["pointer"]) == (422, f"/{name}")


def test_stand_ins_moves_count_towards_a_batchs_limit():
    state = start("skull-king")
    log = {"state": state, "moves": [{"type": "bid", "player": "Ann", "bid": 0}] * 4990}
    hosted = {"state": state, "seats": [{}], "stand_ins": NAMES, "max_moves": 6}
    requests = [{"path": "/v1/skull-king/replay", "body": log}]
    requests += [{"path": "/v1/skull-king/host", "body": hosted}] * 3
    responses = call("/v1/batch", {"requests": requests})["responses"]
    assert [each["status"] for each in responses] == [200, 200, 413, 413]


@pytest.mark.parametrize("library", [skull_king, coup])
@pytest.mark.parametrize("seed", [42, b"42"])
def test_the_library_refuses_a_seed_that_is_not_text(library, seed):
    state = library.new(NAMES, deal=False)
    for ask in (
        lambda: library.new(NAMES, seed=seed),
        lambda: library.sample(state, seed),
    ):
        with pytest.raises(library.InvalidRequest, match="A seed is text"):
            ask()
