import pytest
from playwright.sync_api import expect

from referee.api.pages import PAGES


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_served_under_a_strict_policy(client, path):
    with client.get(path) as response:
        assert (response.status_code, response.mimetype) == (200, "text/html")
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_front_page_leads_to_every_other(phone):
    phone.page.goto("/")
    links = phone.page.locator("main a").evaluate_all("all => all.map((link) => link.pathname)")
    assert {"/", *links} == set(PAGES)
    phone.check_layout()


def test_the_docs_run_an_example(phone):
    phone.page.goto("/docs")
    phone.page.get_by_text("Say who wins a trick").click()
    phone.page.get_by_role("button", name="Execute").click()
    answer = phone.page.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text("200")
    expect(answer).to_contain_text("winning_card")


def test_a_breach_of_the_policy_would_be_noticed(phone):
    phone.page.goto("/")
    with phone.page.expect_console_message(lambda message: message.text.startswith("CSP")):
        phone.page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert phone.faults
    phone.faults.clear()
