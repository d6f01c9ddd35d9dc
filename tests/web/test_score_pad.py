from playwright.sync_api import expect

from tests.web.pad import bonus, check_standings, enter, start, stepper
from tests.web.phone import ASE

# Each round's (bid, won) for Åse, Bo and Cy, with the points that classic scoring gives.
GAME = [
    ((1, 1), (0, 0), (1, 0)),  # +20, +10, -10
    ((0, 0), (1, 2), (0, 0)),  # +20, -10, +20
    ((2, 2), (0, 1), (1, 0)),  # +40 and 50 in captures, -30, -10
    ((1, 1), (2, 2), (1, 1)),  # +20, +40, +20
    ((0, 0), (3, 2), (3, 3)),  # +50, -10 and a capture that does not count, +60
    ((2, 4), (2, 2), (0, 0)),  # -20, +40, +60
    ((3, 3), (4, 4), (2, 0)),  # +60, +80, -20
    ((0, 1), (4, 4), (3, 3)),  # -80, +80, +60
    ((5, 5), (0, 0), (3, 4)),  # +100, +90, -10
    ((4, 4), (3, 3), (3, 3)),  # +80, +60, +60
]


def test_a_ten_round_game_with_a_reload_and_a_correction(phone):
    start(phone, ASE, "Bo", "Cy")
    for number, lines in enumerate(GAME, 1):
        phone.sees(f"Round {number}{number} card")
        enter(phone, dict(zip((ASE, "Bo", "Cy"), lines, strict=True)))
        if number == 3:
            bonus(phone, ASE, "Add Black 14", "Add Pirate, by the King")
            phone.sees("+90 this round")
            phone.check_layout()
            phone.reload()
        if number == 5:
            bonus(phone, "Bo", "Add Coloured 14")
        phone.tap(f"Save round {number}")
    phone.sees("Bo wins")
    check_standings(phone, {"Bo": 350, ASE: 340, "Cy": 230})
    expect(phone.page.locator(".chart polyline")).to_have_count(3)

    # In round 6 Åse took one trick fewer, and Cy one more: -10 for -20, and -60 for +60.
    phone.tap("Correct round 6", f"Tricks won by {ASE}: less", "Tricks won by Cy: more")
    phone.tap("Save round 6")
    phone.reload()
    phone.sees(f"{ASE} and Bo share the win")
    check_standings(phone, {ASE: 350, "Bo": 350, "Cy": 110})
    phone.check_layout()


def test_a_warning_shows_as_it_arises_and_stays_with_its_round(phone):
    start(phone, ASE, "Bo")
    enter(phone, {ASE: (1, 1), "Bo": (0, 0)})
    phone.sees("Nothing looks wrong")
    phone.tap("Tricks won by Bo: more")
    phone.sees("add up to 2")
    phone.tap("Save round 1")
    phone.sees("Round 1: The tricks won add up to 2")


def test_a_correction_can_be_dropped_and_leaves_the_open_round_alone(phone):
    start(phone, ASE, "Bo")
    enter(phone, {ASE: (1, 1), "Bo": (0, 0)})
    phone.tap("Save round 1", "Bid by Bo: more")
    phone.tap("Correct round 1", "Tricks won by Bo: more", "Leave it as it was")
    check_standings(phone, {ASE: 20, "Bo": 10})
    expect(stepper(phone, "Bid by Bo")).to_have_text("1")


def test_rascal_scoring_with_every_kind_of_bonus(phone):
    options = {"cannonball": True, "loot": True, "pirate_abilities": True}
    start(phone, ASE, "Bo", "Cy", edition="2021", scoring="rascal", schedule="6", **options)
    phone.page.get_by_label(f"Cannonball for {ASE}").check()
    enter(phone, {ASE: (2, 2), "Bo": (3, 3), "Cy": (0, 1)})
    bonus(phone, ASE, "Add King, by a mermaid", "Played Loot, won by Bo: more")
    bonus(phone, "Bo", "Add Mermaid, by a pirate", "20")
    phone.check_layout()
    bonus(phone, "Cy")
    phone.page.get_by_label("Other points", exact=True).fill("-4")
    phone.tap("Other points: +10", "Save round 1")
    check_standings(phone, {ASE: 90 + 40 + 20, "Bo": 60 + 20 + 20 + 20, "Cy": (60 + 6) // 2})


def test_only_the_editions_cards_can_be_captured(phone):
    start(phone, ASE, "Bo", edition="2013")
    phone.tap("Bids are in")
    bonus(phone, "Bo")
    titles = ["Pirate, by the King", "Mermaid, by a pirate", "King, by a mermaid"]
    expect(phone.page.locator(".capture small")).to_have_text(titles)


def test_eight_players_are_dealt_what_the_deck_allows(phone):
    start(phone, *"ABCDEFG", "W" * 64, schedule="10, 10")
    phone.sees("8 cards each")  # 68 cards among 8.
    phone.press("Bid by A: more", 10)
    expect(stepper(phone, "Bid by A")).to_have_text("8")
    expect(phone.button("Bid by A: more")).to_be_focused()
    phone.tap("Bids are in", "Save round 1")
    expect(phone.page.get_by_role("heading", name="Round 2")).to_be_focused()
    phone.check_layout()


def test_names_and_rules_can_change_in_the_middle_of_a_game(phone):
    start(phone, "Ann", "Bo", loot=True)
    enter(phone, {"Ann": (1, 1), "Bo": (0, 0)})
    bonus(phone, "Bo", "Played Loot, won by Ann: more")
    phone.tap("Save round 1", "Settings")
    phone.seat(ASE)
    phone.choose(scoring="rascal")
    phone.tap("Apply to this game")
    check_standings(phone, {ASE: 10 + 20, "Bo": 10 + 20})


def test_a_refusal_is_shown_and_the_form_is_kept(phone):
    phone.expect_status(422)
    start(phone, ASE, "Bo", cannonball=True)
    phone.is_told("Rascal scoring")
    phone.reload()
    expect(phone.page.get_by_label("Player 1", exact=True)).to_have_value(ASE)
    phone.check_layout()
