"""A tap does one thing, and nothing is lost."""

from playwright.sync_api import expect

from tests.web.pad import (
    bonus,
    check_seats,
    check_standings,
    enter,
    open_past_games,
    resume,
    stepper,
    tap_at,
)

TABLE = ["Ann", "Bo"]
ROUNDS = [(1, 1), (0, 0)], [(0, 0), (2, 2)]  # Ann has 20 and 20, and Bo 10 and 40.


def test_a_double_tap_does_one_thing_but_a_stepper_counts_both(phone):
    resume(phone, TABLE, ROUNDS[0], schedule=[1, 2, 3])
    phone.double_tap("Bid by Bo: more")
    phone.double_tap("Bids are in")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    phone.sees("BoBid 2")
    phone.double_tap("Tricks won by Bo: more")
    bonus(phone, "Bo")
    phone.double_tap("Black 14: more")  # The deck has one.
    phone.sees("+60 this round")
    bonus(phone, "Bo")
    phone.double_tap("Save round 2")
    expect(phone.button("Bids are in")).to_be_visible()


def test_a_question_is_not_answered_by_the_tap_that_raised_it(phone):
    resume(phone, TABLE, schedule=[1])
    phone.tap("Bids are in")
    phone.double_tap("Save round 1")
    phone.is_asked("Save it anyway?")
    phone.double_tap("Save anyway")
    phone.sees("Ann and Bo share the win")


def test_a_correction_is_dropped_only_when_asked_and_leaves_the_open_round_alone(phone):
    resume(phone, TABLE, *ROUNDS)
    phone.tap("Bid by Bo: more", "Correct round 2", "Correct round 1", "Tricks won by Bo: more")
    phone.tap("Correct round 2")
    phone.is_asked("Your changes to round 1 are not saved.")
    phone.tap("Go back", "Correct round 1")
    expect(stepper(phone, "Tricks won by Bo")).to_have_text("1")
    phone.tap("Correct round 2", "Drop the changes", "Leave it as it was")
    check_standings(phone, {"Bo": 50, "Ann": 40})
    expect(stepper(phone, "Bid by Bo")).to_have_text("1")


def test_a_new_game_keeps_the_old_one_with_its_first_bids(phone):
    resume(phone, TABLE)
    phone.tap("Bid by Bo: more", "New game", "Start scoring")
    expect(stepper(phone, "Bid by Bo")).to_have_text("0")
    phone.reload()
    open_past_games(phone)
    phone.tap("Open")
    expect(stepper(phone, "Bid by Bo")).to_have_text("1")


def test_a_game_that_was_only_set_up_outlives_a_look_at_a_past_one(phone):
    resume(phone, TABLE, *ROUNDS)
    phone.tap("New game")
    phone.seat("Cy", "Dee")
    open_past_games(phone)
    phone.tap("Open")
    phone.is_asked("The new game has not been started.")
    phone.tap("Go back", "Start scoring")
    open_past_games(phone)
    phone.tap("Open")
    check_standings(phone, {"Bo": 50, "Ann": 40})
    phone.tap("Open")
    check_seats(phone, ["Cy", "Dee"])


def test_a_rematch_erases_nothing(phone):
    resume(phone, TABLE, *ROUNDS, schedule=[1, 2])
    phone.double_tap("Rematch")
    enter(phone, {"Bo": (1, 1)})
    open_past_games(phone)
    phone.sees("Bo winsBo\N{NO-BREAK SPACE}50")
    phone.tap("Open")
    check_standings(phone, {"Bo": 50, "Ann": 40})
    phone.tap("Delete", "Delete it", "Undo")
    open_past_games(phone)
    phone.tap("Open")
    expect(stepper(phone, "Tricks won by Bo")).to_have_text("1")


def test_undo_restores_each_earlier_screen_and_says_what_it_undid_even_after_a_reload(phone):
    resume(phone, [*TABLE, "Cy"], [(1, 1), (0, 0), (0, 0)], schedule=[1, 1, 1])
    steps = [
        (["Bid by Ann: more"], "the bid by Ann is 0 again"),
        (["Bids are in"], "closing the bids"),
        (["Tricks won by Ann: more"], "tricks won by Ann are 0 again"),
        (["Save round 2"], "saving round 2"),
        (
            ["Players and rules", "Remove player 2", "Apply to this game"],
            "the change of players or rules",
        ),
        (["Correct round 1"], "opening round 1"),
        (["Leave it as it was"], "closing round 1"),
        (["Correct round 2"], "opening round 2"),
        (["Delete round 2", "Delete it"], "deleting round 2"),
        (["End early", "End the game"], "ending the game"),
        (["Rematch"], "changing to another game"),
        (["New game"], "changing to another game"),
        (["Start scoring"], "changing to another game"),
    ]
    screen = phone.page.locator("#app .columns")
    screens = []
    for taps, said in steps:
        screens.append((screen.text_content(), said))
        phone.tap(*taps)
    phone.reload()
    for earlier, said in reversed(screens):
        phone.press("Undo")
        expect(screen).to_have_text(earlier)
        expect(phone.page.locator(".pad-bar p")).to_have_text(f"Undone: {said}.")
    expect(phone.button("Undo")).to_be_disabled()


def test_undo_takes_back_a_capture_and_a_change_to_the_form(phone):
    resume(phone, [*TABLE, "Cy"])
    enter(phone, {"Ann": (1, 1)})
    bonus(phone, "Ann", "Black 14: more", "Coloured 14: more", "Undo")
    phone.sees("+40 this round")
    phone.sees("Undone: a bonus for Ann.")
    phone.tap("Players and rules", "Remove player 1")
    phone.page.get_by_label("Player 1", exact=True).press_sequentially("ris")
    phone.tap("Undo", "Undo", "Apply to this game")
    check_seats(phone, [*TABLE, "Cy"])


def test_each_quick_tap_on_a_captured_card_counts(phone):
    resume(phone, TABLE)
    enter(phone, {"Ann": (1, 1)})
    bonus(phone, "Ann")
    tap_at(phone, "Pirate, by the King: more", 0, 150, 500)
    phone.sees("+90 in bonuses")
    tap_at(phone, "Pirate, by the King: less", 0, 150)
    phone.sees("+30 in bonuses")


def test_undo_takes_deliberate_taps_but_not_a_double_tap(phone):
    resume(phone, TABLE, schedule=[9])
    phone.press("Bid by Bo: more", 6)
    tap_at(phone, "Undo", 0, 300, 600, 900, 1050)
    expect(stepper(phone, "Bid by Bo")).to_have_text("2")


def test_the_totals_of_four_players_are_on_the_screen_after_a_round(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    resume(phone, [*TABLE, "Cy", "Dee"])
    enter(phone, {"Ann": (1, 1), "Dee": (1, 0)})
    phone.tap("Save round 1")
    totals = phone.page.locator(".so-far")
    expect(totals).to_have_text(["Total 20", "Total 10", "Total 10", "Total \N{MINUS SIGN}10"])
    phone.page.evaluate("scrollTo(0, 0)")
    expect(totals.last).to_be_in_viewport(ratio=1)
