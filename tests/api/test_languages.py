"""How a request chooses its language. tests/locale goes into the translations."""

import pytest

from referee.contract.examples import EXAMPLES
from tests.api.contract import check_answer

JUDGE, SHEET = "/v1/coup/judge", "/v1/skull-king/sheet"
TOO_POOR = EXAMPLES[JUDGE] | {"move": {"type": "coup", "player": "Ann", "target": "Bo"}}
COINS = {"en": "coins", "de": "Münzen", "ko": "코인"}


@pytest.mark.parametrize(
    ("query", "header", "chosen"),
    [
        ("", None, "en"),
        ("?lang=de", None, "de"),
        ("?lang=DE-at", None, "de"),
        ("?lang=ko", "de", "ko"),
        ("?lang=xx", "de", "en"),
        ("?lang=", "de", "de"),
        ("?lang=%0D%0ASet-Cookie:%20a", None, "en"),
        ("", "de-AT,de;q=0.9,en;q=0.8", "de"),
        ("", "en;q=0.5, ko;q=0.9", "ko"),
        ("", "en-GB, de;q=0.9", "en"),
        ("", "ja, de;q=0.1", "de"),
        ("", "de;q=0", "en"),
        ("", "*", "en"),
        ("", ";;q=x,,../de", "en"),
    ],
)
def test_the_query_or_else_the_header_chooses(client, query, header, chosen):
    headers = {"Accept-Language": header} if header else {}
    response = client.post(JUDGE + query, json=TOO_POOR, headers=headers)
    assert response.headers["Content-Language"] == chosen
    assert "Accept-Language" in response.vary
    assert COINS[chosen] in check_answer(JUDGE, response)["violation"]["message"]


WORDED = ("message", "prompt", "label", "language")


def without_wording(value):
    if isinstance(value, dict):
        return {key: without_wording(inner) for key, inner in value.items() if key not in WORDED}
    return list(map(without_wording, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("path", EXAMPLES)
def test_every_route_takes_lang_and_only_its_messages_change(client, path):
    english, korean = (client.post(path + query, json=EXAMPLES[path]) for query in ("", "?lang=ko"))
    assert (korean.status_code, korean.headers["Content-Language"]) == (200, "ko")
    assert without_wording(korean.json) == without_wording(english.json)
    assert (korean.json != english.json) == ('"message"' in english.text)


@pytest.mark.parametrize("path", ["/v1/coup/rules", "/v1/coup/cases", "/words.json", "/healthz"])
def test_a_get_takes_lang(client, path):
    response = client.get(f"{path}?lang=de")
    assert (response.status_code, response.headers["Content-Language"]) == (200, "de")


def test_the_rules_titles_follow_the_language(client):
    cards = client.get("/v1/coup/rules?lang=da").json["cards"]
    assert {card["name"]: card["title"] for card in cards}["ambassador"] == "Ambassadør"


def test_a_batchs_language_holds_for_its_items(client):
    batch = {"requests": [{"path": JUDGE, "body": TOO_POOR}]}
    (item,) = client.post("/v1/batch?lang=de", json=batch).json["responses"]
    assert "Münzen" in item["body"]["violation"]["message"]


def test_a_message_for_a_programmer_stays_english(client):
    response = client.post(f"{JUDGE}?lang=de", json={})
    assert "This field is required." in response.json["detail"]
    assert response.headers["Content-Language"] == "en"


def test_a_files_refusal_is_worded_and_has_its_cell(client):
    file = {"data": "round,player,bid,won\n1,Ann,many,1\n", "content_type": "text/csv"}
    english, german = (client.post(SHEET + query, **file) for query in ("", "?lang=de"))
    (error,) = check_answer(SHEET, german)["errors"]
    assert (german.status_code, error["row"], error["column"]) == (422, 2, "C")
    assert german.headers["Content-Language"] == "de"
    assert error["message"] != english.json["errors"][0]["message"]
    assert error["message"] in german.json["detail"]


def test_a_sheet_varies_with_both_headers(client):
    assert {"Accept", "Accept-Language"} <= set(client.post(SHEET, json=EXAMPLES[SHEET]).vary)


def test_the_pages_words(client):
    english, german = (
        check_answer("/words.json", client.get("/words.json", headers={"Accept-Language": tag}))
        for tag in ("en-US", "de-CH")
    )
    assert (english["language"], english["messages"], german["language"]) == ("en", {}, "de")
    assert {"code": "ko", "name": "한국어"} in english["languages"]
