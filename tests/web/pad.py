"""Steps on the score pad."""

import json
import time

from playwright.sync_api import expect

KEY = "referee.score-pad"


def start(phone, *names, edition=None, **options):
    phone.open("/score-pad")
    phone.seat(*names)
    if edition:
        phone.page.get_by_role("button", name=edition).click()
    phone.choose(**options)
    phone.tap("Start scoring")


def resume(phone, names, *rounds, **options):
    """Opens a stored game, which is quicker than playing it. A round is a (bid, won) for each."""

    def lines(figures):
        return [
            {"name": name, "bid": bid, "won": won}
            for name, (bid, won) in zip(names, figures, strict=True)
        ]

    game = {
        "names": names,
        "options": {"edition": "2018", **options},
        "rounds": [{"players": lines(figures)} for figures in rounds],
        "draft": {"step": "bid", "players": lines([(0, 0)] * len(names))},
        "correction": None,
        "notes": [],
    }
    phone.store(KEY, json.dumps({"format": 1, "setup": None, "game": game}))
    phone.open("/score-pad")


def enter(phone, lines):
    """`lines` gives each name a bid and the tricks won."""
    for name, (bid, _) in lines.items():
        phone.press(f"Bid by {name}: more", bid)
    phone.press("Bids are in")
    for name, (_, won) in lines.items():
        phone.press(f"Tricks won by {name}: more", won)


def play(phone, number, lines):
    enter(phone, lines)
    phone.press(f"Save round {number}")


def tap_at(phone, name, *milliseconds):
    """Taps one place at these times. Each tap carries its time, so a busy machine changes none."""
    phone.pause()
    phone.button(name).scroll_into_view_if_needed()
    box = phone.button(name).bounding_box()
    browser = phone.page.context.new_cdp_session(phone.page)
    first = time.time()
    for delay in milliseconds:
        when = first + delay / 1000
        time.sleep(max(0, when - time.time()))
        phone.page.locator(".shield").wait_for(state="hidden")
        tap = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            browser.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": when, **tap})


def add_player(phone, seat, name):
    phone.tap("Players and rules", "Add a player")
    phone.page.get_by_label(f"Player {seat}", exact=True).fill(name)


def bonus_button(phone, name):
    return phone.page.get_by_role("button", name=f"Bonus for {name}")


def bonus(phone, name, *taps):
    bonus_button(phone, name).press("Enter")
    for each in taps:
        phone.press(each)


def import_file(phone, data, name="sheet.csv"):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import a file")
    with phone.page.expect_response("**/sheet?*"):
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})
    phone.wait()


def open_past_games(phone):
    phone.page.locator(".past").evaluate("past => past.open = true")


def check_standings(phone, totals):
    """`totals` is in the order of the standings."""
    expect(phone.page.locator(".standings .name")).to_have_text(list(totals))
    figures = [str(total).replace("-", "\N{MINUS SIGN}") for total in totals.values()]
    expect(phone.page.locator(".standings .total")).to_have_text(figures)


def check_seats(phone, names):
    expect(phone.page.locator(".line strong")).to_have_text(names)


def stepper(phone, name):
    return phone.page.get_by_role("group", name=name, exact=True).locator("output")
