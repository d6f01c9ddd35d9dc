"""Steps on the score pad."""

from playwright.sync_api import expect


def start(phone, *names, edition=None, **options):
    phone.open("/score-pad")
    phone.seat(*names)
    if edition:
        phone.tap(edition)
    if options:
        phone.choose(**options)
    phone.tap("Start scoring")


def enter(phone, lines):
    """`lines` gives each name a bid and the tricks won."""
    for name, (bid, _) in lines.items():
        phone.press(f"Bid by {name}: more", bid)
    phone.press("Bids are in")
    for name, (_, won) in lines.items():
        phone.press(f"Tricks won by {name}: more", won)


def bonus(phone, name, *taps):
    phone.page.get_by_role("button", name=f"Bonus for {name}").click()
    phone.tap(*taps)


def import_csv(phone, data, name="sheet.csv"):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import CSV")
    with phone.page.expect_response("**/sheet?*"):
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})
    phone.wait()


def check_standings(phone, totals):
    """`totals` is in the order of the standings."""
    expect(phone.page.locator(".standings .name")).to_have_text(list(totals))
    figures = [str(total).replace("-", "\N{MINUS SIGN}") for total in totals.values()]
    expect(phone.page.locator(".standings .total")).to_have_text(figures)


def stepper(phone, name):
    return phone.page.get_by_role("group", name=name, exact=True).locator("output")
