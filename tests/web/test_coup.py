import json

import pytest
from playwright.sync_api import expect

from tests.web.pad import tap_at
from tests.web.phone import ASE

SEVEN = ("Alexandra", "Bo", "Maximilian", "Dee", "Christopher", "Flo", "Gwendolyn")


def start(phone, *names, **options):
    phone.open("/coup")
    phone.seat(*names)
    phone.choose(**options)
    phone.tap("Start the game")


def resume(phone, players, steps=(), **options):
    """Opens a stored game. Each player is a name, or a seat of the first state."""
    seats = [{"name": each} if isinstance(each, str) else each for each in players]
    first = {"players": seats, "options": {"auto_reveal": False, **options}}
    setup = {"names": [seat["name"] for seat in seats], "options": options}
    stored = {"format": 1, "setup": setup, "game": {"start": first, "steps": steps}}
    phone.store("referee.coup", json.dumps(stored))
    phone.open("/coup")


def check_table(phone, *seats):
    """Each seat is its coins, then its face-up cards."""
    for index, (coins, *face_up) in enumerate(seats):
        seat = phone.page.locator(".seat").nth(index)
        expect(seat.locator(".coins .unseen")).to_have_text(f"{coins} coin{'s' * (coins != 1)}")
        expect(seat.locator(".caption")).to_have_text(face_up)
        expect(seat.locator(".back")).to_have_count(2 - len(face_up))


def unfold(phone, title):
    phone.pause()
    phone.page.get_by_text(title, exact=True).click()


def moves_made(phone):
    return [move["type"] for step in phone.stored("referee.coup")["game"]["steps"] for move in step]


def test_a_game_to_its_end_with_undo_and_reload(phone):
    start(phone, ASE, "Bo", "Cy")
    phone.tap("Tax", "No one objects", f"Steal: {ASE}")
    phone.check_layout()
    phone.tap("No one objects")  # Neither a challenge nor a block, in one tap.
    check_table(phone, (3,), (4,), (2,))

    phone.tap("Exchange", "No one objects")
    expect(phone.page.locator(".choices button")).to_have_text(["Done, in secret"])
    phone.tap("Done, in secret", "Assassination: Bo", "Bo: Block as Contessa", f"{ASE}: Challenge")
    phone.sees("Can Bo prove it?")
    phone.tap("Prove it", "Duke")
    check_table(phone, (0, "Duke"), (4,), (2,))

    phone.reload()
    # Bo has no Contessa after all, so loses one card for the bluff and one to the Assassin.
    phone.tap("Undo", "Undo", "Captain", "Duke")
    check_table(phone, (0,), (0, "Captain", "Duke"), (2,))

    phone.tap("Foreign aid", f"{ASE}: Block as Duke", "Cy: Challenge", "Prove it", "Assassin")
    phone.tap("Tax", "Cy: Challenge", "Prove it", "Contessa")
    expect(phone.page.get_by_role("heading", name=f"{ASE} wins")).to_be_focused()
    check_table(phone, (3,), (0, "Captain", "Duke"), (0, "Assassin", "Contessa"))
    expect(phone.page.locator(".story li")).to_have_count(6)
    phone.check_layout()

    phone.tap("Play again")
    expect(phone.page.get_by_label("Player 1", exact=True)).to_have_value(ASE)
    phone.reload()
    phone.tap("Back to the last game")
    phone.sees(f"{ASE} wins")


def test_a_double_tap_is_one_move_wherever_it_falls(phone):
    resume(phone, ["Ann", {"name": "Bo", "revealed": ["duke"]}])
    for name in ("Tax", "Bo: Challenge", "Prove it", "Captain"):
        phone.double_tap(name)
    assert moves_made(phone) == ["tax", "challenge", "prove", "lose"]
    phone.sees("Ann wins")


def test_one_undo_takes_back_one_tap_as_far_as_the_form(phone):
    start(phone, ASE, "Bo", "Cy")
    phone.tap("Steal: Bo", "Cy: Pass")
    expect(phone.page.locator(".seat .status")).to_have_text(["On turn", "Awaited", ""])
    phone.tap("No one objects", "Undo")
    phone.sees("Challenge or block?")
    expect(phone.button("Cy: Challenge")).to_have_count(0)

    phone.tap("New game")
    phone.is_asked("This game is not over")
    phone.tap("Cancel", "Undo", "Undo", "Undo")
    expect(phone.page.get_by_label("Player 3", exact=True)).to_have_value("Cy")


def test_undo_takes_deliberate_taps_but_not_a_double_tap(phone):
    steps = [[{"type": "income", "player": name}] for name in ("Ann", "Bo", "Cy") * 2]
    resume(phone, ["Ann", "Bo", "Cy"], steps)
    tap_at(phone, "Undo", 0, 300, 600, 900, 1050)
    check_table(phone, (3,), (3,), (2,))


def test_tapping_the_claimed_card_asks_what_it_means(phone):
    tax = [[{"type": "tax", "player": "Ann"}], [{"type": "challenge", "player": "Bo"}]]
    resume(phone, ["Ann", "Bo"], tax)
    phone.double_tap("Duke")
    phone.is_asked("prove the claim, or give it up?")
    phone.tap("It proves the claim")
    phone.sees("Bo loses a card")
    phone.tap("Undo", "Duke", "Give up the card")
    check_table(phone, (2, "Duke"), (2,))


def test_a_stored_game_that_names_hidden_cards_neither_shows_nor_uses_them(phone):
    steps = [
        [{"type": "exchange", "player": "Ann"}, {"type": "pass"}],
        [{"type": "keep", "player": "Ann", "cards": ["duke", "duke"]}],
        [{"type": "income", "player": "Bo"}],
    ]
    resume(phone, ["Ann", "Bo"], steps, reformation=True)
    phone.tap("Embezzlement", "Bo: Challenge")
    expect(phone.page.locator(".losses .card")).to_have_count(5)
    # An embezzler's proof is any card but the Duke.
    phone.tap("Contessa", "It proves the claim")
    phone.sees("Bo loses a card")


def test_the_variants_with_a_chosen_starter_and_side(phone):
    phone.open("/coup")
    phone.seat("Cy", ASE, "Bo")
    phone.choose(inquisitor=True, reformation=True, starter=ASE)
    phone.tap("Reformist", "Start the game")
    expect(phone.page.locator(".seat h3")).to_have_text([ASE, "Bo", "Cy"])
    expect(phone.page.locator(".side")).to_have_text(["Reformist", "Loyalist", "Reformist"])
    expect(phone.button("Exchange")).to_contain_text("Claim: Inquisitor")
    expect(phone.button("Examination: Cy")).to_have_count(0)  # They are on the same side.
    phone.tap("Examination: Bo", "No one objects", "Done, in secret", "Make them swap it")
    phone.tap("Conversion: Cy")
    phone.sees("Reserve: 2 coins")
    phone.tap("Embezzlement", "No one objects")
    check_table(phone, (2,), (0,), (4,))
    expect(phone.page.locator(".rules")).to_contain_text("Embezzling")


def test_the_two_player_draft_is_made_in_secret(phone):
    start(phone, "Ann", "Bo", "Cy", two_player_draft=True)
    phone.is_told("no more than 2 players")
    expect(phone.page.locator("#trouble")).not_to_contain_text("two_player_draft")
    phone.tap("Remove player 3")
    phone.choose(starter="Bo")
    phone.tap("Start the game")
    expect(phone.page.locator(".seat .status")).to_have_text(["Awaited", "Awaited"])
    phone.tap("Done, in secret")
    phone.sees("Bo's turn")
    check_table(phone, (1,), (2,))


def test_a_leavers_cards_are_named_as_far_as_they_were_seen(phone):
    resume(phone, ["Ann", "Bo", "Cy"])
    unfold(phone, "Someone has to leave")
    phone.tap("Bo leaves", "Duke", "Cancel")
    check_table(phone, (2,), (2,), (2,))
    phone.tap("Bo leaves", "Duke", "Contessa", "Cy leaves", "Captain", "No one saw it")
    check_table(phone, (2,), (0, "Duke", "Contessa"), (0, "Captain", "Not seen"))
    phone.sees("Ann wins")


def test_actions_show_their_terms_and_why_only_a_coup_is_left(phone):
    resume(phone, ["Ann", {"name": "Bo", "coins": 10}])
    expect(phone.button("Tax")).to_contain_text("Claim: Duke")
    expect(phone.button("Assassination")).to_contain_text("Costs 3 coins")
    expect(phone.button("Assassination")).to_be_disabled()
    for variant in ("Embezzling", "examination", "own side"):
        expect(phone.page.locator(".rules")).not_to_contain_text(variant)
    phone.tap("Income")
    expect(phone.page.locator(".choices .note")).to_contain_text("10 coins")
    expect(phone.page.locator(".choices button")).to_have_count(1)
    expect(phone.button("Coup: Ann")).to_be_enabled()


def test_the_awaited_player_stays_in_sight_with_seven(phone):
    resume(phone, SEVEN)
    question = phone.page.locator(".question h2")
    expect(question).to_be_in_viewport(ratio=1)
    phone.button("Steal: Gwendolyn").evaluate("button => button.scrollIntoView({block: 'center'})")
    expect(question).to_be_in_viewport(ratio=1)
    phone.tap("Steal: Gwendolyn", "Gwendolyn: Challenge")
    expect(question).to_have_text("Can Alexandra prove it?")
    expect(phone.button("Prove it")).to_be_in_viewport(ratio=1)
    phone.check_layout()
    phone.enlarge_text()
    phone.check_layout()


def test_ten_players_with_long_names_fit(phone):
    resume(phone, ["W" * 64, *"BCDEFGHI", "M" * 64])
    phone.check_layout()
    phone.tap("Steal: B")
    phone.check_layout()


def test_a_form_says_what_is_wrong_in_a_players_words(phone):
    start(phone, "Sam", "Bo", "sam ")
    phone.is_told("Two players are called sam.")
    phone.seat("Sam", "", "")
    expect(phone.page.locator("#trouble")).to_be_empty()
    phone.tap("Start the game")
    phone.is_told("Name at least 2 players.")


def test_a_lost_move_can_be_tried_again_until_something_else_is_done(phone):
    resume(phone, ["Ann", "Bo"])
    phone.go_offline()
    phone.tap("Income")
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    phone.sees("Bo's turn")

    phone.go_offline()
    phone.tap("Tax")
    unfold(phone, "Someone has to leave")
    phone.tap("Bo leaves", "Cancel")
    expect(phone.button("Try again")).to_have_count(0)


def test_a_second_tap_on_a_slow_server_is_not_a_second_move(phone):
    resume(phone, ["Ann", "Bo"])
    release = phone.hold_next("**/v1/coup/replay")
    phone.button("Income").click()
    phone.button("Exchange").click()
    release()
    phone.sees("Bo's turn")
    assert moves_made(phone) == ["income"]


@pytest.mark.parametrize("passers", [("Bo", "Cy"), ("Cy", "Bo")])
def test_the_target_passes_once_for_the_challenge_and_the_block(phone, passers):
    resume(phone, ["Ann", "Bo", "Cy"])
    phone.tap("Steal: Bo", *(f"{name}: Pass" for name in passers))
    phone.sees("Bo's turn")
    check_table(phone, (4,), (0,), (2,))


def test_a_target_who_passed_may_still_block_after_anothers_lost_challenge(phone):
    resume(phone, ["Ann", "Bo", "Cy"])
    phone.tap("Steal: Bo", "Bo: Pass", "Cy: Challenge", "Prove it", "Duke")
    expect(phone.page.locator(".recap summary")).to_contain_text("to steal from Bo")
    phone.tap("Bo: Block as Captain", "No one objects")
    check_table(phone, (2,), (2,), (2, "Duke"))


def test_a_game_opens_at_the_top_and_a_long_turn_leaves_the_choices_in_sight(phone):
    phone.page.set_viewport_size({"width": 360, "height": 560})
    start(phone, *SEVEN[:4])
    assert phone.page.evaluate("scrollY") == 0
    phone.tap("Steal: Bo", "Bo: Block as Captain", "Dee: Challenge", "Prove it", "Contessa")
    phone.sees("Bo's turn")
    phone.page.evaluate("scrollTo(0, 400)")
    phone.reload()
    assert phone.page.evaluate("scrollY") == 0
    for action in ("Income", "Tax"):
        expect(phone.button(action)).to_be_in_viewport(ratio=1)
    phone.page.locator(".recap summary").click()
    expect(phone.page.locator(".recap").get_by_text("to steal from Bo")).to_be_visible()


def test_a_rematch_leaves_out_the_leaver_and_offers_the_winner_the_start(phone):
    resume(phone, [{"name": "Ann", "revealed": ["duke"]}, "Bo", "Cy"])
    unfold(phone, "Someone has to leave")
    phone.tap("Bo leaves", "No one saw it", "Tax", "Cy: Challenge", "Captain", "Play again")
    phone.sees("Cy won the last game.")
    phone.tap("Start the game")
    expect(phone.page.locator(".seat h3")).to_have_text(["Cy", "Ann"])


def test_a_claim_that_cannot_be_proved_says_why(phone):
    resume(phone, ["Ann", *({"name": name, "revealed": ["duke"]} for name in ("Bo", "Cy", "Dee"))])
    phone.tap("Tax", "Bo: Challenge")
    expect(phone.button("Prove it")).to_be_disabled()
    expect(phone.page.locator(".choices .note")).to_contain_text("Duke")
    phone.tap("Captain")
    phone.sees("Bo's turn")


@pytest.mark.parametrize(
    ("inquisitor", "named", "absent"),
    [(False, "Ambassador", "Inquisitor"), (True, "Inquisitor", "Ambassador")],
)
def test_the_rules_name_only_the_cards_in_the_game(phone, inquisitor, named, absent):
    resume(phone, ["Ann", "Bo"], inquisitor=inquisitor)
    for action in ("An exchange", "A steal"):
        rule = phone.page.locator(".rules li", has_text=f"{action} claims")
        expect(rule).to_contain_text(named)
        expect(rule).not_to_contain_text(absent)


def test_seven_players_are_told_to_use_four_of_each(phone):
    phone.open("/coup")
    phone.seat(*SEVEN[:6])
    expect(phone.page.locator("form .note")).to_have_count(0)
    phone.seat(*SEVEN)
    phone.sees("4 cards of each character")
    phone.tap("Start the game")
    expect(phone.page.locator(".rules")).to_contain_text("4 of each for seven")
