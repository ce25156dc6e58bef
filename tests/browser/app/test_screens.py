"""Each screen around the boards: no axe findings in either theme, large targets, nothing cut off."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import (
    assert_accessible,
    assert_large_targets,
    assert_no_scroll,
    assert_no_sideways_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import PHONE, SIZES
from tests.browser.harness.steps import button, finished_table, open_menu

pytestmark = pytest.mark.slow

# A phone at 200% zoom is narrower still than the 320 px that WCAG asks for; a tablet at 200% is this low.
ZOOMED = {"narrow": (320, 568), "low": (512, 384)}
FAMILY = [{"kind": "human", "name": name} for name in ("Mia", "Großmutter Wilhelmine", "Ben")]


def inspect(page, name):
    assert_accessible(page)
    for label, (width, height) in (SIZES | ZOOMED).items():
        page.set_viewport_size({"width": width, "height": height})
        assert_no_sideways_scroll(page)
        screenshot(page, f"{name}-{label}")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert_large_targets(page)


def test_home(host, open_page):
    page = open_page(table=host.table("ratzzia", FAMILY), route="#/")
    expect(page.get_by_role("link", name="Continue Ratzzia")).to_be_visible()
    inspect(page, "home")
    for name in ("Settings", "About Ratz"):
        button(page, name).click()
        inspect(page, name)
        page.keyboard.press("Escape")
        expect(button(page, name)).to_be_focused()


@pytest.mark.parametrize("game", ["ruebenratz", "ratzzia"])
def test_set_up(open_page, game):
    page = open_page(f"#/new/{game}")
    button(page, "Add a player").click()
    page.get_by_role("group", name="Player 3").get_by_role("radio", name="Invite").check()
    page.locator("summary").click()
    inspect(page, f"setup-{game}")


def test_lobby_and_joining(server, open_page):
    table = server.table("ruebenratz", [FAMILY[0], "open", "easy"])
    page = open_page(table=table)
    expect(page.locator(".qr path[d]")).to_be_attached()
    inspect(page, "lobby")

    page = open_page(f"#/t/{table.id}")
    button(page, "Join the game").wait_for()
    inspect(page, "join")
    table.join()
    page.get_by_text("All seats are taken").wait_for()
    inspect(page, "full")
    claim = f"claim/{table.id}/{table.call('transfer')['key']}"
    for route, ready in [("join", "Find the table"), (claim, "Play on this device"), ("x", None)]:
        page.goto(f"{server.url}#/{route}")
        (button(page, ready) if ready else page.get_by_role("alert")).wait_for()
        inspect(page, f"page-{route[:4]}")


def test_the_table_and_its_menu(server, open_page):
    table = server.table("ruebenratz", ["open", *FAMILY[:2], "easy"], win_bar=True, turn_seconds=3000)
    table.join("Opa")
    page = open_page(table=table, size=PHONE)
    page.get_by_text("Opa is away.").wait_for()
    settle(page)
    assert_no_scroll(page)
    inspect(page, "table")
    for name in ("Menu", "Send a reaction"):
        button(page, name).click()
        inspect(page, name)
        page.keyboard.press("Escape")
    for name in ("Players and table", "Invite to watch", "Change device", "Leave the game"):
        open_menu(page, name)
        expect(page.locator("dialog .waiting")).to_have_count(0)
        inspect(page, name)
        page.keyboard.press("Escape")


def test_the_celebration(host, open_page):
    page = open_page(table=finished_table(host, [*FAMILY, "human"]))
    button(page, "Play again").wait_for()
    inspect(page, "celebration")
