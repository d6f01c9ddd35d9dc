import time

import pytest
from playwright.sync_api import expect

from tests.web.pad import tap_at

BOX_2021 = "Grandpa Beck's, 2021"
PACK = "expansion first_mate stingray davy_jones walk_the_plank last_volley kraken white_whale"
EVERY_CARD = "edition=2024" + "".join(f"&{option}=true" for option in PACK.split())


def check_cards(phone, *titles):
    labels = phone.page.locator(".played .card").evaluate_all("all => all.map((c) => c.ariaLabel)")
    assert labels == list(titles)


def test_the_box_is_asked_for_first_and_remembered(phone):
    phone.open("/trick")
    phone.sees("Which box is on the table?")
    expect(phone.page.locator(".deck")).to_have_count(0)
    phone.check_layout()
    phone.double_tap(BOX_2021)
    check_cards(phone)
    phone.choose(kraken=True)

    phone.open("/trick")
    expect(phone.button("Mermaid")).to_be_enabled()
    phone.tap("Kraken", "Green 3", "Yellow 9")
    phone.reload()
    phone.sees("No winner: card 2 leads next")


def test_a_links_box_is_remembered_only_when_it_is_asked_for(phone):
    phone.store("referee.box", '{"edition": "2021"}')
    phone.open("/trick?cards=green-2&edition=2018")
    phone.tap("Pirate")
    phone.choose(loot=True)
    phone.reload()
    phone.choose(kraken=True)
    phone.tap("Undo")
    assert phone.stored("referee.box") == {"edition": "2021"}
    phone.tap("Make it my box")
    phone.reload()
    phone.choose(kraken=True)
    assert phone.stored("referee.box") == {"edition": "2018", "loot": True, "kraken": True}


def test_a_box_with_a_fault_is_neither_remembered_nor_recalled(phone):
    phone.store("referee.box", '{"edition": "2013", "stingray": true}')
    phone.open("/trick")
    phone.tap(BOX_2021)
    phone.choose(mermaid_takes_king="lots")
    phone.sees("needs a whole number")
    assert phone.stored("referee.box") == {"edition": "2021"}


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_the_verdict_stays_in_sight_while_the_box_is_open(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.open("/trick?cards=skull-king,mermaid&edition=2021")
    phone.choose(mermaid_takes_king="75")
    phone.sees("+75")
    expect(phone.page.locator(".headline")).to_be_in_viewport(ratio=1)


def test_a_long_verdict_does_not_hide_that_the_link_was_copied_without_its_language(phone):
    query = "cards=loot,green-14,pirate,skull-king,mermaid&edition=2024&loot=true"
    phone.open(f"/trick?{query}&lang=de")
    phone.page.locator(".facts").wait_for()
    phone.tap("Teilen")
    phone.page.locator(".sharing b", has_text="kopiert").wait_for()
    is_on_top = """(each) => {
        const { x, y } = each.getBoundingClientRect();
        return document.elementFromPoint(x + 4, y + 4) === each;
    }"""
    assert phone.page.locator(".sharing b").evaluate(is_on_top)
    assert phone.page.evaluate("navigator.clipboard.readText()") == f"{phone.server}/trick?{query}"


@pytest.mark.parametrize(
    ("damage", "sentence"),
    [
        ("edition=20", "“Edition” cannot be “20”."),
        ("kraken=tr", "“Kraken” cannot be “tr”."),
        ("scoring=", "“Scoring” cannot be “”."),
        ("plank=7", "Card 2 wins"),
    ],
)
def test_a_damaged_link_is_explained_by_the_page(phone, damage, sentence):
    phone.open(f"/trick?cards=green-2,pirate&{damage}")
    expect(phone.page.locator(".verdict")).to_contain_text(sentence)


def test_a_trick_is_settled_and_shared(phone):
    phone.open("/trick?edition=2021")
    phone.tap("Yellow 14", "Pirate", "Skull King", "Mermaid")
    phone.sees("Card 4 wins")
    expect(phone.button("Skull King")).to_be_disabled()
    expect(phone.button("Mermaid")).to_be_enabled()
    phone.tap("Share")
    phone.sees("Link copied")
    link = phone.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{phone.server}/trick?cards=yellow-14,pirate,skull-king,mermaid&edition=2021"
    assert phone.run_curl()["bonus"] == 50
    phone.check_layout()


def test_a_card_is_replaced_in_place_and_undo_restores_every_change(phone):
    phone.open("/trick?cards=green-2,skull-king,pirate&edition=2021")
    phone.tap("Card 1: Green 2", "Mermaid")
    check_cards(phone, "Mermaid", "Skull King", "Pirate")
    phone.sees("Card 1 wins")
    phone.tap("Card 2: Skull King", "Take it back")
    phone.sees("Card 2 wins")
    phone.tap("Clear", "Undo", "Undo")
    check_cards(phone, "Mermaid", "Skull King", "Pirate")
    phone.tap("Undo")
    check_cards(phone, "Green 2", "Skull King", "Pirate")
    expect(phone.button("Undo")).to_be_disabled()


def test_a_double_tap_moves_one_card(phone):
    phone.open("/trick?cards=green-2,green-3&edition=2021")
    phone.double_tap("Pirate")
    check_cards(phone, "Green 2", "Green 3", "Pirate")
    phone.double_tap("Card 1: Green 2")
    phone.double_tap("Take it back")
    check_cards(phone, "Green 3", "Pirate")


def test_undo_takes_deliberate_taps_but_not_a_double_tap(phone):
    phone.open("/trick?edition=2021")
    phone.tap(*(f"Green {number}" for number in range(1, 7)))
    tap_at(phone, "Undo", 0, 300, 600, 900, 1050)
    check_cards(phone, "Green 1", "Green 2")


def test_the_shield_lifts_by_itself(phone):
    phone.open("/trick?edition=2021")
    phone.button("Pirate").click()
    phone.button("Pirate").click()  # Playwright waits until nothing covers the button.
    check_cards(phone, "Pirate", "Pirate")


def test_a_second_tap_that_is_handled_late_counts_by_when_it_fell(phone):
    phone.open("/trick?edition=2021")
    browser = phone.page.context.new_cdp_session(phone.page)

    def tap_pirate(seconds):
        box = phone.button("Pirate").bounding_box()
        tap = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            browser.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": seconds, **tap})

    phone.button("Pirate").evaluate("button => button.scrollIntoView({ block: 'start' })")
    first = time.time()
    tap_pirate(first)
    expect(phone.page.locator(".shield")).to_be_hidden()
    tap_pirate(first + 0.272)
    check_cards(phone, "Pirate")
    tap_pirate(time.time() + 0.1)
    check_cards(phone, "Pirate", "Pirate")


@pytest.mark.parametrize(
    ("query", "sentences"),
    [
        (
            "pirate,skull-king,pirate&edition=2018",
            ["winner's bonus: +30", "only if the winner's bid is exact", "played before the Skull"],
        ),
        (
            "loot,black-14&loot=true&scoring=rascal",
            [
                "by half when one off",
                "Each gets 20 if both bids are exact",
                "House rules: Scoring: Rascal",
            ],
        ),
        (
            f"green-14,green-8-extra,kraken,davy-jones&{EVERY_CARD}&bonus_needs_exact_bid=false",
            [
                "winner's bonus: +15",
                "Whoever played Davy Jones gets 20",
            ],
        ),
    ],
)
def test_the_verdict_accounts_for_bonuses(phone, query, sentences):
    phone.open(f"/trick?cards={query}")
    for sentence in sentences:
        expect(phone.page.locator(".verdict")).to_contain_text(sentence)


def test_the_packs_cards_and_the_planks_choice(phone):
    phone.open(f"/trick?{EVERY_CARD}")
    expect(phone.page.locator(".deck button")).to_have_count(4 * 18 + 3 + 14)  # 3 are Wild 15s.
    phone.check_layout()
    phone.tap("Pirate", "Green 2", "Pirate", "Plank")
    phone.sees("Which pirate walks the plank?")
    expect(phone.page.locator(".plank button")).to_have_text(["Card 1", "Card 3"])
    phone.tap("Card 1")
    phone.reload()
    phone.sees("Card 3 wins")
    phone.tap("Card 3")
    phone.sees("Card 1 wins")
    phone.check_layout()


def test_the_tigress_is_offered_the_plank_only_by_the_house_rule(phone):
    trick = f"/trick?cards=tigress-pirate,pirate,plank&{EVERY_CARD}"
    phone.open(trick)
    phone.sees("Card 1 wins")
    expect(phone.page.locator(".plank")).to_have_count(0)
    phone.open(f"{trick}&plank_takes_tigress=true")
    phone.tap("Card 1")
    phone.sees("Card 2 wins")


def test_the_last_volleys_second_card_has_no_seat_of_its_own(phone):
    phone.open(
        f"/trick?cards=green-2,last-volley,green-9,kraken&{EVERY_CARD}&kraken_lead=next-seat"
    )
    phone.sees("No winner: card 3 leads next")
    phone.page.get_by_label("Card 4 is the Last Volley's second card").uncheck()
    phone.reload()
    phone.sees("No winner: card 1 leads next")


def test_a_wild_15_in_the_wrong_suit_gets_no_verdict(phone):
    phone.expect_status(409)
    phone.open(f"/trick?cards=green-14,wild-15-yellow&{EVERY_CARD}")
    phone.sees("The lead suit is green, so the Wild 15")
    phone.tap("Card 2: Wild 15 as yellow", "Wild 15 as green")
    phone.sees("Card 2 wins")


def test_the_verdict_stays_in_sight_on_a_short_screen(phone):
    phone.page.set_viewport_size({"width": 360, "height": 520})
    phone.open("/trick?cards=" + ",".join(f"green-{number}" for number in range(1, 8)))
    for name in ("Black 14", "Card 8: Black 14", "Pirate"):
        phone.tap(name)
        expect(phone.page.locator(".headline")).to_be_in_viewport(ratio=1)
    phone.sees("Card 8 wins")
    phone.check_layout()


def test_a_verdict_that_does_not_fit_shows_that_it_goes_on(phone):
    sign = phone.page.locator(".trick[data-more]")
    cards = "loot,green-14,pirate,skull-king,mermaid"
    phone.open(f"/trick?cards={cards}&edition=2024&loot=true&fourteen_points=15")
    phone.sees("House rules")
    expect(sign).to_have_count(1)
    sign.evaluate("panel => panel.scrollTo(0, panel.scrollHeight)")
    expect(sign).to_have_count(0)
    phone.tap("Clear")
    expect(sign).to_have_count(0)
    phone.tap("Undo")
    expect(sign).to_have_count(1)


def test_a_bad_address_is_explained_and_can_be_mended(phone):
    phone.expect_status(422)
    phone.open("/trick?cards=green-2,<b>Åse</b>")
    phone.sees("Card 2 is not in this box.")
    phone.check_layout()
    phone.tap("Card 2: <b>Åse</b>", "Take it back")
    phone.sees("Card 1 wins")


def test_an_option_at_fault_is_named_in_a_players_words(phone):
    phone.open("/trick?cards=skull-king,mermaid&edition=2021")
    phone.page.locator(".box > summary").click()
    phone.choose(mermaid_takes_king="")
    fault = "“Mermaid takes the Skull King” needs a whole number from 0 to 1000."
    expect(phone.page.locator(".fault")).to_have_text(fault)
    expect(phone.page.locator(".verdict")).to_contain_text(fault)
    phone.choose(mermaid_takes_king="75", highest_number="13", stingray=True)
    expect(phone.page.locator(".fault")).to_contain_text("a deck that goes up to 14")
    phone.choose(highest_number="14")
    phone.sees("House rules: Mermaid takes the Skull King: 75")


def test_each_suit_has_its_own_emblem(phone):
    phone.open("/trick?edition=2021")
    suits = ("Green", "Yellow", "Purple", "Black")
    emblems = {phone.button(f"{suit} 5").locator("path").get_attribute("d") for suit in suits}
    assert len(emblems) == 4


def test_a_proxys_error_page_counts_as_no_server(phone):
    phone.open("/trick?cards=green-2")
    phone.sees("Card 1 wins")
    phone.expect_status(502)
    phone.page.route("**/v1/**", lambda route: route.fulfill(status=502, body="<h1>Bad</h1>"))
    phone.tap("Pirate")
    phone.is_told("cannot be reached")
    expect(phone.page.locator(".verdict")).to_be_empty()
    phone.tap("Share")
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    phone.sees("Card 2 wins")


def test_a_slow_verdict_shows_no_old_one_and_replaces_no_newer_one(phone):
    phone.open("/trick?cards=green-1")
    phone.sees("Card 1 wins")
    release = phone.hold_next("**/v1/skull-king/trick")
    phone.tap("Green 2")
    expect(phone.page.locator(".headline")).to_be_hidden()
    phone.tap("Pirate")
    phone.sees("Card 3 wins")
    release()
    assert "Card 3 wins" in phone.page.inner_text(".verdict")
