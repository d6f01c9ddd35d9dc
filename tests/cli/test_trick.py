import pytest


def test_the_winner_the_rule_and_the_bonus(referee):
    result = referee("trick", "green-14", "pirate", "skull-king")
    lines = result.out.splitlines()
    assert result.code == 0
    assert lines[0].startswith("The Skull King wins")
    assert lines[1].startswith("Rule skull-king-wins: ")
    assert lines[2:] == [
        "Winner: card 3 of 3.",
        "Bonus: 40 (10 for the green 14 and 30 for the pirate).",
    ]


@pytest.mark.parametrize(("edition", "bonus"), [("2013", 50), ("2021", 40)])
def test_the_edition_counts(referee, edition, bonus):
    result = referee("trick", "skull-king", "mermaid", "--edition", edition, "--json").json
    assert (result["winner_index"], result["bonus"]) == (1, bonus)


def test_options_are_converted_from_text(referee, client):
    cards = ["green-2", "kraken", "green-9"]
    flags = ["--option=kraken=true", "--option=pirate_takes_mermaid=5", "--option=schedule=2,4"]
    options = {"kraken": True, "pirate_takes_mermaid": 5, "schedule": [2, 4]}
    answer = client.post("/v1/skull-king/trick", json={"cards": cards, "options": options})
    assert referee("trick", *cards, *flags, "--json").json == answer.json
    assert "Next to lead: whoever played card 3 of 3." in referee("trick", *cards, *flags).out


def test_an_alliance_is_shown(referee):
    result = referee("trick", "loot", "green-2", "--option", "loot=true")
    assert "Allied with the winner: whoever played card 1." in result.out


def test_the_rule_is_cited_as_the_edition_has_it(referee):
    cards = ["escape", "white-whale", "pirate", "--option=white_whale=true"]
    assert "Whale's player leads" in referee("trick", *cards, "--edition=2021").out
    assert "Whale's player leads" not in referee("trick", *cards, "--edition=2024").out


def test_a_bonus_that_is_not_paid_is_explained(referee):
    assert "only pirates played before" in referee("trick", "skull-king", "pirate").out


PLANK = ["pirate", "green-2", "pirate", "plank", "--option=walk_the_plank=true"]


def test_the_pirate_who_walks_the_plank_does_not_win(referee):
    lines = referee("trick", *PLANK, "--plank-index", 0).out.splitlines()
    assert lines[-2:] == ["Walked the plank: card 1 of 4.", "Winner: card 3 of 4."]


def test_the_last_volleys_second_card_wins_for_its_player(referee):
    cards = ["last-volley", "green-2", "green-9", "--option=last_volley=true"]
    players = [f"--player={name}" for name in ("Ann", "Bo", "Ann")]
    assert referee("trick", *cards, *players, "--json").json["winner"] == "Ann"
    assert "Winner: card 3 of 3." in referee("trick", *cards).out


def test_davy_jones_pays_his_own_player(referee):
    flags = ["--option=kraken=true", "--option=davy_jones=true"]
    lines = referee("trick", "green-4", "kraken", "davy-jones", "green-9", *flags).out.splitlines()
    assert lines[-2:] == ["Winner: card 4 of 4.", "Bonus for whoever played card 3: 20."]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["gren-2"], '"green-2"'),
        (["tigress"], "tigress-pirate"),
        (["mermaid"], "mermaids"),
        (["skull-king", "skull-king"], "/cards"),
        ([], "CARD"),
        (PLANK, "/plank_index"),
        ([*PLANK, "--plank-index", "1"], "/plank_index"),
        (["escape", "pirate", "--player", "Ann"], "/players"),
        (["green-0-14", "--option=expansion=true"], "green-0-14-low"),
        (["escape", "--edition", "1999"], "/options/edition"),
        (["escape", "--option", "kraken"], "NAME=VALUE"),
        (["escape", "--option", "kraken=yes"], "true or false"),
        (["escape", "--option", "white-whale=true"], '"white_whale"'),
        (["escape", "--edition", "2013", "--option", "edition=2021"], "twice"),
        (["\udce9"], "UTF-8"),
    ],
    ids=ascii,
)
def test_bad_input_names_its_cause(referee, args, cause):
    assert cause in referee("trick", *args).error
