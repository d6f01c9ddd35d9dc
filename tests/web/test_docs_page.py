"""What `/docs` shows of the contract, and what its forms send."""

from playwright.sync_api import expect


def open_route(phone, id):
    phone.page.goto("/docs")
    route = phone.page.locator(f'.opblock[id$="-{id}"]')
    route.locator(".opblock-summary-control").click()
    return route


def test_a_requests_schema_shows_names_and_fields_and_no_conditions(phone):
    body = open_route(phone, "skull_king_host").locator(".opblock-section-request-body")
    body.get_by_role("tab", name="Schema").click()
    for name in ("state", "move", "One of"):
        body.get_by_role("button", name=name, exact=True).click()
    expect(body).to_contain_text("SkullKingPlayMove")
    expect(body).to_contain_text("tricks_played")
    lines = body.inner_text().splitlines()
    assert {"Any of", "All of", "If", "Then"}.isdisjoint(lines)
    assert [line for line in lines if "9007199254740991" in line or "object | object" in line] == []


def test_an_uploaded_sheet_keeps_its_own_edition(phone, client):
    round = {"players": [{"name": "Ann", "bid": 1, "won": 1}, {"name": "Bo", "bid": 0, "won": 0}]}
    sheet = {"options": {"edition": "2021"}, "rounds": [round]}
    saved = client.post("/v1/skull-king/sheet", json=sheet, headers={"Accept": "text/csv"}).data

    route = open_route(phone, "skull_king_sheet")
    route.get_by_label("Request content type").select_option("text/csv")
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": saved}
    route.locator("input[type=file]").set_input_files(file)
    with phone.page.expect_response("**/sheet*") as sent:
        route.get_by_role("button", name="Execute").click()
    assert sent.value.json()["options"]["edition"] == "2021"
