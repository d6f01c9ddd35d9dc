"""What `/docs` shows of the contract, and what its forms send."""

import re

import pytest
from playwright.sync_api import expect


def open_route(phone, id):
    phone.page.goto("/docs")
    route = phone.page.locator(f'.opblock[id$="-{id}"]')
    route.locator(".opblock-summary-control").click()
    return route


def check_readable(schema):
    lines = schema.inner_text().splitlines()
    assert {"Any of", "All of", "If", "Then"}.isdisjoint(lines)
    assert [line for line in lines if "9007199254740991" in line or "object | object" in line] == []


@pytest.mark.parametrize(
    ("route", "move", "field"),
    [
        ("skull_king_host", "SkullKingPlayMove", "tricks_played"),
        ("coup_judge", "CoupStealMove", "pending"),
    ],
)
def test_a_requests_schema_shows_names_and_fields_and_no_conditions(phone, route, move, field):
    body = open_route(phone, route).locator(".opblock-section-request-body")
    body.get_by_role("tab", name="Schema").click()
    for name in ("state", "move"):
        body.get_by_role("button", name=re.compile(rf"^{name}\*?$")).click()
    body.get_by_role("button", name="One of", exact=True).click()
    expect(body).to_contain_text(move)
    expect(body).to_contain_text(field)
    check_readable(body)


def test_a_coup_route_shows_the_smallest_state_its_events_and_a_refusal_of_its_own(phone):
    route = open_route(phone, "coup_judge")
    expect(route).to_contain_text('The smallest state is {"players"')
    answer = route.locator('tr[data-code="200"]')
    answer.get_by_role("tab", name="Schema").click()
    expect(answer).to_contain_text("array<object>")
    check_readable(answer)
    expect(route.locator('tr[data-code="422"]')).to_contain_text("foreign-aid")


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
