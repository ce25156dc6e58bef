"""What is on the screen answers at once, before Preact has run its `useEffect`s."""

from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import card, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.first_frame import on_sight, wait_for_action
from tests.browser.harness.steps import button, finished_table


def key(name):
    return f"dispatchEvent(new KeyboardEvent('keydown', {{key: {name!r}}}))"


def test_results_that_are_closed_at_once_stay_closed(host, open_page):
    close = on_sight(".celebration [aria-label=Close]", "seen.click()")
    page = open_page(table=finished_table(host), prepare=close)
    wait_for_action(page)
    assert page.get_by_role("dialog").count() == 0
    button(page, "Results").click()
    expect(button(page, "Play again")).to_be_visible()


def test_a_hint_can_be_dismissed_at_once(host, open_page):
    dismiss = on_sight(".hint-panel", key("Escape"))
    page = open_page(table=host.table("ruebenratz", hints=True), prepare=dismiss)
    settle(page)
    button(page, "Hint").click()
    wait_for_action(page)
    assert page.locator(".hint-panel").count() == 0


def test_a_card_that_is_reached_at_once_keeps_the_focus(host, open_page):
    reach = on_sight('.rr-lit[data-square="14"]', f"{key('Tab')}; seen.focus()")
    page = open_page(table=typed_table(host, "throw 1", "dice 2"), prepare=reach)
    wait_for_action(page)
    expect(card(page, 14)).to_be_focused(timeout=1000)
