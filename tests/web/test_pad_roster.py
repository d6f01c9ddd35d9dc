"""Players who come, go and change seats in the middle of a game."""

import pytest
from playwright.sync_api import expect

from tests.web.pad import (
    add_player,
    bonus,
    check_seats,
    check_standings,
    enter,
    open_past_games,
    play,
    resume,
    stepper,
)
from tests.web.phone import ASE

TABLE = ["Ann", "Bo", "Cy"]
ROUND_1 = [(1, 1), (0, 0), (1, 0)]  # +20, +10, -10


def test_one_who_went_home_keeps_the_total_and_cannot_win(phone):
    resume(phone, TABLE, ROUND_1, schedule=[1, 2])
    phone.sees("Ann deals, and Bo leads.")
    phone.tap("Players and rules", "Remove player 1", "Apply to this game")
    phone.sees("Cy deals, and Bo leads.")
    play(phone, 2, {"Bo": (0, 1), "Cy": (0, 1)})
    phone.sees("Bo wins")
    check_standings(phone, {"Bo": -10, "Cy": -30, "Ann": 20})
    expect(phone.page.locator(".standings .left")).to_contain_text("AnnLeft the game")


def test_a_late_guest_starts_with_points_and_a_leaver_can_come_back(phone):
    resume(phone, TABLE, ROUND_1)
    phone.tap("Bid by Cy: more", "Players and rules", "Remove player 2", "Add a player")
    phone.tap("Apply to this game")
    phone.is_told("Player 3 needs a name.")
    phone.page.get_by_label("Player 3", exact=True).fill("Dee")
    phone.tap("Starting score: +10", "Apply to this game", "In this round")
    phone.tap("Now, with no points for this round")
    phone.sees("Ann deals, and Cy leads.")  # It was Bo's lead.
    expect(stepper(phone, "Bid by Cy")).to_have_text("1")
    play(phone, 2, {"Cy": (0, 1), "Dee": (1, 1)})
    check_standings(phone, {"Ann": 40, "Dee": 30, "Cy": 10, "Bo": 10})
    phone.tap("Players and rules", "Bring back Bo", "Apply to this game")
    play(phone, 3, {"Bo": (3, 3)})
    check_standings(phone, {"Ann": 70, "Bo": 70, "Dee": 60, "Cy": 40})


def test_a_score_follows_its_name_to_another_seat(phone):
    resume(phone, TABLE, ROUND_1)
    phone.tap("Players and rules")
    phone.seat("bo", "Ann")
    phone.tap("Move player 3 up")
    phone.page.get_by_label("Dealer of this round").select_option(label="Cy")
    phone.tap("Apply to this game")
    check_seats(phone, ["bo", "Cy", "Ann"])
    check_standings(phone, {"Ann": 20, "bo": 10, "Cy": -10})
    phone.sees("Cy deals, and Ann leads.")
    play(phone, 2, {"bo": (2, 2)})
    phone.sees("Ann deals, and bo leads.")


def test_names_and_rules_can_change_in_the_middle_of_a_game(phone):
    resume(phone, ["Ann", "Bo"], loot=True)
    enter(phone, {"Ann": (1, 1), "Bo": (0, 0)})
    bonus(phone, "Bo", "Played Loot, won by Ann: more")
    phone.tap("Save round 1", "Players and rules")
    phone.seat(ASE)
    phone.sees("This renames Ann")
    phone.choose(scoring="rascal", schedule="5, 6")
    phone.tap("Apply to this game", "All rounds, the saved ones too")
    check_standings(phone, {ASE: 10 + 20, "Bo": 10 + 20})  # Round 1 still dealt 1 card.
    phone.sees("6 cards each")


@pytest.mark.parametrize("ends_early", [True, False])
def test_another_table_for_the_rematch_leaves_the_result_alone(phone, ends_early):
    resume(phone, TABLE, ROUND_1, schedule=[1, 2] if ends_early else [1])
    if ends_early:
        phone.tap("End early", "End the game")
    expect(phone.button("Players and rules")).to_have_count(0)
    phone.enlarge_text()
    phone.check_layout()
    phone.tap("Rematch with other players", "Remove player 1")
    phone.seat("Dee", "Cy", "Eve")
    phone.choose(scoring="rascal")
    phone.tap("Start scoring")
    check_seats(phone, ["Dee", "Cy", "Eve"])
    open_past_games(phone)
    phone.tap("Open")
    phone.sees("Ann wins")
    check_standings(phone, {"Ann": 20, "Bo": 10, "Cy": -10})


def test_a_finished_game_takes_a_new_spelling_but_no_other_table(phone):
    resume(phone, TABLE, ROUND_1)
    phone.tap("Players and rules", "Remove player 3", "Apply to this game")
    phone.tap("End early", "End the game", "Correct this game")
    for name in ("Add a player", "Remove player 1", "Move player 2 up", "Bring back Cy"):
        expect(phone.button(name)).to_have_count(0)
    phone.check_layout()
    for names in (["cy"], ["Bo", "Dee"]):
        phone.seat(*names)
        phone.tap("Apply to this game")
        phone.is_told(f"Two players are called {names[0]}.")
    phone.seat("Anne", "Bo")
    phone.tap("Apply to this game")
    phone.sees("Anne wins")
    check_standings(phone, {"Anne": 20, "Bo": 10, "Cy": -10})


def test_a_tied_leader_who_goes_home_leaves_the_win_to_the_other(phone):
    resume(phone, TABLE, [(0, 0), (0, 0), (0, 1)], edition="2024", schedule=[1])
    phone.sees("The lead is tied")
    phone.tap("Players and rules", "Remove player 1", "Apply to this game")
    phone.sees("Bo wins")
    check_standings(phone, {"Bo": 10, "Cy": -10, "Ann": 10})


def test_a_guest_who_comes_after_the_bids_can_wait_for_the_next_round(phone):
    resume(phone, TABLE, ROUND_1)
    enter(phone, {"Ann": (2, 2)})
    add_player(phone, 4, "Dee")
    phone.tap("Apply to this game")
    phone.is_asked("Round 2 has begun. When does Dee join?")
    phone.tap("Go back", "Apply to this game", "In the next round")
    phone.reload()
    phone.sees("Ann deals, and Bo leads. Dee joins in the next round.")
    phone.tap("Save round 2")
    check_standings(phone, {"Ann": 60, "Bo": 30, "Cy": 10, "Dee": 0})
    check_seats(phone, [*TABLE, "Dee"])
    play(phone, 3, {"Dee": (3, 3)})
    check_standings(phone, {"Ann": 90, "Bo": 60, "Dee": 60, "Cy": 40})
    expect(phone.page.locator(".note")).to_have_count(0)


def test_a_leaver_keeps_the_round_that_is_not_saved(phone):
    resume(phone, TABLE, ROUND_1)
    enter(phone, {"Bo": (2, 2)})
    phone.tap("Players and rules", "Remove player 2", "Apply to this game")
    phone.is_asked("Round 2 is not saved yet. When does Bo leave?")
    phone.tap("After this round")
    check_seats(phone, TABLE)
    phone.sees("Ann deals, and Bo leads. Bo leaves after this round.")
    phone.tap("Save round 2")
    check_standings(phone, {"Ann": 40, "Cy": 10, "Bo": 50})
    phone.sees("Ann deals, and Cy leads.")
    expect(phone.page.locator(".note")).to_have_count(0)


def test_a_correction_adds_and_removes_a_line(phone):
    resume(phone, TABLE, ROUND_1)
    add_player(phone, 4, "Dee")
    phone.tap("Apply to this game", "Correct round 1")
    phone.page.get_by_text("Who played this round?").click()
    for name in ("Ann", "Ann", "Cy", "Dee"):  # Ann's line comes back with its figures.
        phone.page.get_by_role("checkbox", name=name).press("Space")
    phone.check_layout()
    phone.tap("Bid by Dee: more", "Bids are in", "Save round 1")
    check_standings(phone, {"Ann": 20, "Bo": 10, "Cy": 0, "Dee": -10})


@pytest.mark.parametrize("is_over", [False, True])
def test_a_leavers_name_can_be_mended(phone, is_over):
    resume(phone, TABLE, ROUND_1)
    phone.tap("Players and rules", "Remove player 3", "Apply to this game")
    if is_over:
        phone.tap("End early", "End the game")
    phone.tap("Correct this game" if is_over else "Players and rules")
    for name, refusal in (("bo", "Two players are called bo."), (" ", "cannot be empty")):
        phone.page.get_by_label("Name of Cy").fill(name)
        phone.tap("Apply to this game")
        phone.is_told(refusal)
    phone.page.get_by_label("Name of Cy").fill("Cyd")
    phone.tap("Apply to this game")
    check_standings(phone, {"Ann": 20, "Bo": 10, "Cyd": -10})
    expect(phone.page.locator(".standings .left")).to_contain_text("Cyd")
