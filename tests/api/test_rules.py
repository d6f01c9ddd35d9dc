"""`/rules` is enough to build a settings screen."""

import pytest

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
    assert bonuses == {"2013": 50, "2018": 50, "2021": 40}


@pytest.mark.parametrize("game", GAMES)
def test_every_violation_names_a_listed_rule(client, game):
    rules = rules_of(client, game)
    ids = [rule["id"] for rule in rules["rules"]]
    assert len(set(ids)) == len(ids)
    assert {violation["rule"] for violation in rules["violations"]} <= set(ids)
