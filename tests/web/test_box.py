"""Choosing the box, on each page that asks for one."""

import json

from playwright.sync_api import expect

from tests.web.test_trick import BOX_2021

PACK = {"expansion", "first_mate", "stingray", "davy_jones", "walk_the_plank", "last_volley"}


def chosen_on_the_pad(phone):
    return set(phone.stored("referee.score-pad")["setup"]["options"]) - {"edition"}


def test_each_box_has_a_hint_of_its_own(phone):
    for path in ("/trick", "/score-pad"):
        phone.open(path)
        newest, *_, oldest = hints = phone.page.locator(".editions small").all_inner_texts()
        assert len(set(hints)) == 4
        assert "on sale" in newest.lower()
        assert "red" in oldest.lower()
        phone.check_layout()


def test_the_sea_monsters_and_the_whole_pack_are_one_fold_deep(phone):
    phone.open("/trick")
    phone.tap(BOX_2021)
    phone.pause()
    phone.page.locator(".box > summary").click()
    for name in ("Kraken", "White Whale", "Expansion Pack"):
        phone.pause()
        phone.page.get_by_role("checkbox", name=name, exact=True).check()
    assert set(phone.stored("referee.box")) == {"edition", "kraken", "white_whale", *PACK}
    expect(phone.button("Last Volley")).to_be_enabled()
    phone.choose(**{"expansion-pack": False})
    assert set(phone.stored("referee.box")) == {"edition", "kraken", "white_whale"}


def test_two_players_are_offered_graybeard_and_the_pack_leaves_out_what_he_cannot_play(phone):
    graybeard = phone.page.locator("[name=graybeard]")
    phone.open("/score-pad")
    phone.seat("Ann", "Bo", "Cy")
    expect(graybeard).to_be_hidden()
    phone.tap("Remove player 3")
    phone.pause()
    graybeard.check()
    phone.choose(**{"expansion-pack": True})
    assert chosen_on_the_pad(phone) == {"graybeard", *PACK} - {"walk_the_plank"}
    phone.sees("Graybeard cannot choose who walks the plank.")
    phone.check_layout()
    phone.seat("Ann", "Bo", "Cy")
    phone.tap("Start scoring")
    phone.is_told("“Graybeard” is for no more than 2 players.")


def test_a_box_that_cannot_take_the_pack_says_so_and_lets_it_be_turned_off(phone):
    phone.open("/score-pad")
    phone.choose(**{"expansion-pack": True})
    phone.tap("Schmidt, 2013")
    expect(phone.page.locator("summary .bad")).to_contain_text("goes up to 14")
    phone.choose(**{"expansion-pack": False})
    assert chosen_on_the_pad(phone) == set()
    expect(phone.page.locator("[name=expansion-pack]")).to_be_disabled()


def test_nine_players_are_told_which_option_they_need(phone):
    phone.open("/score-pad")
    phone.seat(*"ABCDEFGHI")
    phone.tap("Start scoring")
    phone.is_told("For more than 8 players, turn on")


def test_the_rules_that_a_release_kept_still_draw_the_form(phone, client):
    rules = client.get("/v1/skull-king/rules").json
    del rules["groups"]
    for entry in rules["options"] + rules["editions"]:
        for key in ("hint", "group", "min_players", "max_players", "max_players_when_off"):
            entry.pop(key, None)
    phone.store("referee.skull-king-rules", json.dumps(rules))
    phone.go_offline()
    phone.open("/score-pad")
    phone.seat("Ann", "Bo")
    phone.choose(kraken=True)
    phone.tap(BOX_2021, "Start scoring")
    phone.sees("Kraken")
