"""Rounds that are deleted, and rules that change between rounds."""

from playwright.sync_api import expect

from tests.web.pad import add_player, check_standings, enter, play, resume, stepper

ANN_TAKES_IT, BO_TAKES_IT = [(1, 1), (0, 0)], [(0, 0), (1, 1)]  # 20 for the taker, else 10.


def check_no_warning(phone):
    """After a reload, so that the API has surely answered."""
    with phone.page.expect_response("**/sheet") as answer:
        phone.reload()
    assert answer.value.json()["warnings"] == []


def test_a_deciding_round_can_be_dropped_when_a_correction_ends_the_tie(phone):
    rounds = ANN_TAKES_IT, BO_TAKES_IT, [(1, 0), (1, 1)]
    resume(phone, ["Ann", "Bo"], *rounds, edition="2024", schedule=[1, 1])
    phone.sees("Bo wins")
    expect(phone.page.locator(".note")).to_have_count(0)
    phone.go_offline()
    phone.tap("Correct round 2", "Bids", "Bid by Bo: less", "Bids are in", "Save round 2")
    phone.sees("The game was over after round 2, but 1 more round is saved and still counts.")
    phone.tap("Drop everything after round 2")
    phone.sees("Ann wins")
    check_standings(phone, {"Ann": 30, "Bo": 0})


def test_only_the_last_round_can_be_deleted_and_the_deal_goes_back(phone):
    resume(phone, ["Ann", "Bo"], ANN_TAKES_IT, [(0, 0), (2, 2)])
    phone.tap("Correct round 1")
    expect(phone.button("Delete round 1")).to_have_count(0)
    phone.tap("Correct round 2", "Delete round 2", "Delete it")
    check_standings(phone, {"Ann": 20, "Bo": 10})
    phone.sees("Round 22 cards eachAnn deals, and Bo leads.")
    phone.tap("Bid by Bo: more", "Correct round 1", "Delete round 1", "Delete it")
    phone.sees("Round 11 card eachAnn deals, and Bo leads.")
    expect(stepper(phone, "Bid by Bo")).to_have_text("1")


def test_three_become_two_with_graybeard_and_three_again(phone):
    resume(phone, ["Ann", "Bo", "Cy"], [(1, 1), (0, 0), (1, 0)])
    phone.tap("Players and rules", "Remove player 3")
    phone.choose(graybeard=True)
    phone.tap("Apply to this game")
    play(phone, 2, {"Ann": (1, 1)})
    check_standings(phone, {"Ann": 40, "Bo": 30, "Cy": -10})
    phone.sees("Round 1 has other rules.")
    check_no_warning(phone)
    add_player(phone, 3, "Dee")
    phone.choose(graybeard=False)
    phone.tap("Apply to this game")
    play(phone, 3, {"Dee": (3, 3)})
    check_standings(phone, {"Ann": 70, "Bo": 60, "Dee": 60, "Cy": -10})
    phone.sees("Round 2 has other rules.")
    check_no_warning(phone)


def test_new_rules_count_from_this_round_or_for_all(phone):
    resume(phone, ["Ann", "Bo"], ANN_TAKES_IT)
    enter(phone, {"Ann": (2, 2)})
    phone.tap("Players and rules")
    phone.choose(trick_points="25")
    phone.tap("Apply to this game", "From round 2 on", "Save round 2")
    check_standings(phone, {"Ann": 20 + 50, "Bo": 10 + 20})
    check_no_warning(phone)
    phone.tap("Players and rules")
    phone.choose(schedule="1, 2, 3")
    phone.tap("Apply to this game")
    check_standings(phone, {"Ann": 20 + 50, "Bo": 10 + 20})
    phone.tap("Players and rules")
    phone.choose(trick_points="30")
    phone.tap("Apply to this game", "All rounds, the saved ones too")
    check_standings(phone, {"Ann": 30 + 60, "Bo": 10 + 20})
