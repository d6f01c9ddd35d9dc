"""`/rules` is enough to build a settings screen."""

import pytest

from referee.core.messages import TERMS
from referee.skull_king import Options
from tests.api.contract import check_answer

GAMES = ["skull-king", "coup"]


def rules_of(client, game):
    return check_answer(f"/v1/{game}/rules", client.get(f"/v1/{game}/rules"))


def new(client, game, options):
    return client.post(f"/v1/{game}/new", json={"players": ["Ann", "Bo"], "options": options})


@pytest.mark.parametrize("game", GAMES)
def test_the_defaults_listed_are_those_of_a_new_game(client, game):
    defaults = {option["name"]: option["default"] for option in rules_of(client, game)["options"]}
    assert defaults == new(client, game, {}).json["state"]["options"]


@pytest.mark.parametrize("game", GAMES)
def test_every_value_offered_is_taken(client, game):
    for option in rules_of(client, game)["options"]:
        ends = [option.get("minimum"), option.get("maximum")]
        values = {
            "boolean": [True, False],
            "choice": option.get("choices"),
            "integer": ends,
            "integer-list": [ends, ends[:1] * option.get("max_items", 0)],
        }[option["type"]]
        needs = {"scoring": "rascal"} if option["name"] == "cannonball" else {}
        for value in values:
            answer = new(client, game, {option["name"]: value, **needs}).json
            assert answer["state"]["options"][option["name"]] == value


def test_each_edition_lists_its_own_options(client):
    editions = {
        each["name"]: each["options"] for each in rules_of(client, "skull-king")["editions"]
    }
    bonuses = {name: options["mermaid_takes_king"] for name, options in editions.items()}
    assert bonuses == {"2013": 50, "2018": 50, "2021": 40, "2024": 40}


def test_an_editions_options_give_its_rules_as_they_stand(client):
    for edition in rules_of(client, "skull-king")["editions"]:
        named, spelt_out = (
            new(client, "skull-king", options).json["state"]["options"] | {"edition": None}
            for options in ({"edition": edition["name"]}, edition["options"])
        )
        assert named == spelt_out


@pytest.mark.parametrize(("game", "cards"), [("skull-king", 68), ("coup", 15)])
def test_the_copies_add_up_to_the_deck(client, game, cards):
    rules = rules_of(client, game)
    on = {None, *(option["name"] for option in rules["options"] if option["default"])}
    assert sum(card["copies"] for card in rules["cards"] if card["option"] in on) == cards


def test_cards_editions_and_choices_have_titles(client):
    rules = rules_of(client, "skull-king")
    assert {card["name"]: card["title"] for card in rules["cards"]}["skull-king"] == "Skull King"
    assert all(each["name"] in each["title"] for each in rules["editions"])
    for option in rules["options"]:
        assert list(option.get("choice_titles", ())) == option.get("choices", [])


@pytest.mark.parametrize("game", GAMES)
def test_every_violation_names_a_listed_rule(client, game):
    rules = rules_of(client, game)
    ids = [rule["id"] for rule in rules["rules"]]
    assert len(set(ids)) == len(ids)
    assert {violation["rule"] for violation in rules["violations"]} <= set(ids)


def text_of(client, path, id):
    rules = check_answer(path.split("?")[0], client.get(path))["rules"]
    return next((rule["text"], rule["in_play"]) for rule in rules if rule["id"] == id)


def test_the_query_words_the_rules(client):
    text, in_play = text_of(client, "/v1/skull-king/rules?loot=true&loot_points=35", "loot")
    assert ("each gets 35" in text, in_play) == (True, True)
    assert text_of(client, "/v1/skull-king/rules", "loot")[1] is False
    text, _ = text_of(client, "/v1/coup/rules?inquisitor=true", "steal")
    assert ("Inquisitor" in text, "Ambassador" in text) == (True, False)


def test_the_query_decides_bonuses_and_who_walks_the_plank(client):
    rules = client.get("/v1/skull-king/rules?edition=2021&plank_takes_tigress=true").json
    (tigress,) = [card for card in rules["cards"] if card["name"] == "tigress"]
    assert [way["walks_the_plank"] for way in tigress["played_as"]] == [True, False]
    assert {bonus["kind"]: bonus["points"] for bonus in rules["bonuses"]}["mermaid"] == 20


@pytest.mark.parametrize(
    ("path", "pointer"),
    [
        ("skull-king/rules?edition=1999", "/options/edition"),
        ("skull-king/rules?cannonball=true", "/options/cannonball"),
        ("coup/rules?inquisitor=maybe", "/options/inquisitor"),
    ],
)
def test_a_bad_value_in_the_query_is_refused(client, path, pointer):
    answer = client.get(f"/v1/{path}")
    assert (answer.status_code, answer.json["errors"][0]["pointer"]) == (422, pointer)


@pytest.mark.parametrize("game", GAMES)
def test_other_names_in_the_query_are_ignored(client, game):
    assert client.get(f"/v1/{game}/rules?editon=1&v=2").json == rules_of(client, game)


@pytest.mark.parametrize("game", GAMES)
def test_a_lobby_offers_just_the_numbers_of_players_that_are_taken(client, game):
    rules = rules_of(client, game)
    flags = {each["name"]: each for each in rules["options"] if each["type"] == "boolean"}
    for name in flags:
        options = {name: True} | ({"scoring": "rascal"} if name == "cannonball" else {})
        most = min(
            each["max_players" if other == name or each["default"] else "max_players_when_off"]
            for other, each in flags.items()
        )
        for count in (flags[name]["min_players"], most, most + 1):
            body = {"players": list("ABCDEFGHIJK"[:count]), "options": options}
            status = client.post(f"/v1/{game}/new", json=body).status_code
            assert status == (200 if count <= most else 422), (name, count)


@pytest.mark.parametrize("game", GAMES)
def test_every_option_is_in_a_group_and_every_move_and_phase_has_a_title(client, game):
    rules = rules_of(client, game)
    assert {each["group"] for each in rules["options"]} == {
        each["name"] for each in rules["groups"]
    }
    for kind in ("move", "phase"):
        titled = {name for of, name in TERMS if of == f"{game}-{kind}"}
        assert {each["name"] for each in rules[f"{kind}s"]} == titled


def test_one_group_is_the_whole_expansion_pack(client):
    options = rules_of(client, "skull-king")["options"]
    pack = {each["name"]: True for each in options if each["group"] == "expansion-pack"}
    assert Options(**pack).deck.size == Options().deck.size + 19


def test_each_box_has_a_hint_of_its_own(client):
    hints = {each["name"]: each["hint"] for each in rules_of(client, "skull-king")["editions"]}
    assert len(set(hints.values())) == 4
    assert [name for name, hint in hints.items() if "on sale" in hint] == ["2024"]
    assert "blue" in hints["2013"]
