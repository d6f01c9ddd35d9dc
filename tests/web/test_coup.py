from playwright.sync_api import expect

from tests.web.phone import ASE


def start(phone, *names, **options):
    phone.open("/coup")
    phone.seat(*names)
    if options:
        phone.choose(**options)
    phone.tap("Start the game")


def check_table(phone, *seats):
    """Each seat is its coins, then its face-up cards."""
    for index, (coins, *face_up) in enumerate(seats):
        seat = phone.page.locator(".seat").nth(index)
        expect(seat.locator(".coins")).to_have_text(f"{coins} coin{'s' * (coins != 1)}")
        expect(seat.locator(".caption")).to_have_text(face_up)
        expect(seat.locator(".back")).to_have_count(2 - len(face_up))


def test_a_game_to_its_end_with_undo_and_reload(phone):
    start(phone, ASE, "Bo", "Cy")
    phone.tap("Tax", "No one objects")
    phone.tap(f"Steal from {ASE}")
    phone.check_layout()
    phone.tap("No one objects")  # Neither a challenge nor a block, in one tap.
    check_table(phone, (3,), (4,), (2,))

    phone.tap("Exchange", "No one objects", "Done, in secret")
    phone.tap("Assassinate Bo", "Bo: Block as Contessa", f"{ASE}: Challenge")
    phone.sees("Can Bo prove it?")
    phone.tap("Prove it", "Lose the Duke")
    check_table(phone, (0, "Duke"), (4,), (2,))

    phone.reload()
    phone.tap("Undo", "Undo")
    phone.reload()
    # Bo has no Contessa after all, so loses one card for the bluff and one to the Assassin.
    phone.tap("Lose the Captain", "Lose the Duke")
    check_table(phone, (0,), (0, "Captain", "Duke"), (2,))

    phone.tap("Foreign aid", f"{ASE}: Block as Duke", "Cy: Challenge", "Prove it")
    phone.tap("Lose the Assassin")
    phone.tap("Tax", "Cy: Challenge", "Prove it", "Lose the Contessa")
    expect(phone.page.get_by_role("heading", name=f"{ASE} wins")).to_be_focused()
    check_table(phone, (3,), (0, "Captain", "Duke"), (0, "Assassin", "Contessa"))
    expect(phone.page.locator(".story li")).to_have_count(6)
    phone.check_layout()

    phone.tap("Play again")
    expect(phone.page.get_by_label("Player 1", exact=True)).to_have_value(ASE)


def test_one_undo_takes_back_one_tap(phone):
    start(phone, ASE, "Bo", "Cy")
    phone.tap("Steal from Bo", "Cy: Pass")
    expect(phone.page.locator(".seat .status")).to_have_text(["On turn", "Awaited", ""])
    phone.tap("No one objects", "Undo")
    phone.sees("Challenge or block?")
    expect(phone.button("Cy: Challenge")).to_have_count(0)


def test_the_variants_and_a_player_who_leaves(phone):
    start(phone, ASE, "Bo", "Cy", inquisitor=True, reformation=True)
    expect(phone.button("Examine Cy")).to_have_count(0)  # They are on the same side.
    phone.tap("Examine Bo", "No one objects", "Done, in secret", "Make them swap it")
    phone.tap("Convert Cy")
    phone.sees("Reserve: 2 coins")
    phone.tap("Embezzle", "No one objects")
    check_table(phone, (2,), (0,), (4,))
    phone.page.get_by_text("Someone has to leave").click()
    phone.tap("Bo leaves", "Cy leaves")
    phone.sees(f"{ASE} wins")


def test_ten_players_with_long_names_fit(phone):
    start(phone, "W" * 64, *"BCDEFGHI", "M" * 64)
    phone.check_layout()
    phone.tap("Steal from B")
    phone.check_layout()
