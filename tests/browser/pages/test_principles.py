from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import card
from tests.browser.harness.steps import button, link
from tests.browser.harness.study import assert_well_made


def test_the_rules_lead_to_a_principle_whose_position_is_solved(open_page):
    page = open_page("#/rules/ruebenratz")
    link(page, "Visit another rabbit").click()
    principle = page.locator(".topic:focus")
    expect(principle).to_contain_text("% of the time")
    principle.get_by_role("link", name="Solve a position").click()
    card(page, 15).click()
    expect(page.get_by_text("There is a much better way.")).to_be_visible()
    button(page, "Once more").click()
    card(page, 3).click()
    expect(page.get_by_text("Well done!")).to_be_visible()
    link(page, "Next principle").click()
    expect(principle).to_contain_text("Wait near the stalk")
    assert_well_made(page, "principles")
    link(page, "Back").click()
    page.wait_for_url("**/#/rules/ruebenratz")
