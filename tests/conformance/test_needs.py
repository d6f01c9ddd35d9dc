import pytest

from referee.conformance.needs import needs_of

ANN = {"name": "Ann", "hand": ["green-1"], "bid": 0}
BO = {"name": "Bo", "hand": ["green-2"], "bid": 0}
STATE = {"round": 1, "players": [ANN, BO]}
LINE = {"bid": 1, "won": 1}
COUP = {"players": [{"name": "Ann", "cards": ["duke", "duke"]}, {"revealed": ["duke", "captain"]}]}


def needs(route, request, expect=None, game="skull-king"):
    return needs_of(f"/v1/{game}/{route}", request, expect or {})


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, []),
        ({"edition": "2018", "kraken": False, "schedule": list(range(1, 11))}, []),
        ({"kraken": True, "scoring": "rascal"}, ["kraken", "scoring"]),
        ({"bonus_needs_exact_bid": False}, ["bonus_needs_exact_bid"]),
        ({"edition": "2021", "mermaids": True, "king_takes": "all-pirates"}, ["edition-2021"]),
        ({"edition": "2021", "mermaids": False}, ["edition-2021", "mermaids"]),
        ({"kraken": 0}, ["kraken"]),
        ({"edition": ["2021"], "krakken": True}, []),
    ],
)
def test_an_option_is_needed_where_it_departs_from_its_edition(options, wanted):
    assert needs("trick", {"cards": ["green-14"], "options": options}) == wanted
    assert needs("legal-moves", {"state": STATE | {"options": options}}) == wanted


def test_a_card_needs_its_option_unless_the_edition_has_it():
    refused = {"status": 409}
    assert needs("trick", {"cards": ["mermaid"]}, refused) == ["mermaids", "refusals"]
    assert needs("trick", {"cards": ["mermaid"], "options": {"edition": "2013"}}) == [
        "edition-2013"
    ]


def test_a_move_needs_its_option_even_to_be_refused():
    request = {"state": COUP, "move": {"type": "embezzle", "player": "Ann"}}
    assert needs("judge", request, game="coup") == ["reformation"]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ({"bonus": 10, "wager": 0, "allies": [], "captured": {}}, []),
        ({"captured": {"pirates": 1}}, ["captured"]),
        ({"captured": {"mermaids": 1}}, ["captured", "mermaids"]),
        ({"wager": 10, "adjustment": -5}, ["adjustment", "pirate_abilities"]),
        ({"won": None}, ["open-rounds"]),
    ],
)
def test_a_line_needs_the_fields_that_it_uses(line, wanted):
    assert needs("sheet", {"rounds": [{"players": [LINE | line]}]}) == wanted


def test_a_sheet_with_a_roster_or_a_rounds_own_options():
    sheet = {"players": [{"name": "Ann"}], "rounds": [{"players": [LINE], "options": {}}]}
    assert needs("sheet", sheet) == ["roster", "round-options"]


@pytest.mark.parametrize(
    ("expect", "wanted"),
    [
        ({"legal": False, "violation": {"code": "revoke"}, "state": {"seed": None}}, ["codes"]),
        ({"legal": False}, []),
        ({"violation": {"rule": "revoke"}}, ["reasons"]),
        ({"events": []}, ["events"]),
        ({"state": {"options": {"kraken": False}}}, ["resolved-options"]),
        ({"state": {"players": [{"hand": [None, None]}]}}, ["unknown-cards"]),
        ({"status": 422}, ["refusals"]),
    ],
)
def test_an_expected_field_is_needed_even_when_empty(expect, wanted):
    assert needs("judge", {"state": STATE}, expect) == wanted


@pytest.mark.parametrize(
    "change",
    [
        {"players": [ANN, BO | {"hand": [None]}]},
        {"players": [ANN, {"name": "Bo"}]},
        {"players": [ANN, BO | {"bid": None, "has_bid": True}]},
        {"options": {"graybeard": True}},
    ],
)
def test_what_is_null_or_left_out_is_unknown(change):
    assert "unknown-cards" in needs("legal-moves", {"state": STATE | change})


def test_a_real_table_has_unknown_cards_and_a_view_has_not():
    assert needs("new", {"players": ["Ann", "Bo"], "deal": False}) == ["unknown-cards"]
    assert needs("view", {"state": STATE}, {"state": {"players": [{"hand": [None]}]}}) == []


def test_a_draw_is_unknown_without_a_seed():
    moves = [{"type": "keep", "player": "Ann", "cards": ["duke", "duke"]}]
    for state, wanted in (COUP, "unknown-cards"), (COUP | {"seed": "s"}, "seed"):
        assert needs("replay", {"state": state, "moves": moves}, game="coup") == [wanted, "windows"]


@pytest.mark.parametrize(
    ("action", "expect", "wanted"),
    [
        ("tax", {"legal": True}, []),
        ("tax", {"legal": True, "state": {"turn": "Ann"}}, ["windows"]),
        ("income", {"legal": True, "state": {"turn": "Bo"}}, []),
        ("income", {"phase": "action"}, ["windows"]),
    ],
)
def test_what_follows_an_action_that_others_may_answer_needs_our_windows(action, expect, wanted):
    request = {"state": COUP, "move": {"type": action, "player": "Ann"}}
    assert needs("judge", request, expect, "coup") == wanted
