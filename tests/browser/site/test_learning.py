"""The site's bots learn a typed-in board with no computer and no network."""

import threading

from playwright.sync_api import expect

from tests.browser.harness.checks import screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.site import ask_page, device_contents
from tests.browser.harness.steps import button, link, table_id
from tests.browser.harness.study import assert_well_made

PRACTISING = "The bots are practising on this board."


def type_a_board(page):
    link(page, "Play Ratzzia").click()
    link(page, "I own the box").click()
    button(page, "New board").click()
    page.get_by_role("textbox", name="Food to win").fill("10")
    page.get_by_role("button", name="Column 5, space 1").click()
    page.get_by_role("textbox", name="Food", exact=True).fill("20")


def test_people_move_while_the_lesson_waits_for_its_starting_weights(open_page, files):
    allowed = threading.Event()
    files.tamper = lambda name, data: data if "goal25" not in name or allowed.wait(300) else None
    page = open_page(url=files.url, size=PHONE)
    type_a_board(page)
    expect(page.get_by_text(PRACTISING)).to_be_visible()
    button(page, "Play now").click()
    expect(page.locator(".setup-go").get_by_role("progressbar")).to_be_visible()
    assert_well_made(page, "lesson-setup", full_page=False)
    button(page, "Play").click()
    button(page, "Roll").click()
    button(page, "Hint").click()
    expect(page.locator(".table").get_by_text(PRACTISING)).to_be_visible()
    assert_well_made(page, "lesson-table", full_page=False)
    allowed.set()
    expect(page.locator(".hint-panel small")).to_contain_text("Chance to win")
    expect(page.get_by_text(PRACTISING)).to_have_count(0)


def test_a_whole_game_offline_on_a_typed_board_with_hints_and_a_review(open_page, files):
    page = open_page(url=files.url, service_workers="allow")
    expect(page.get_by_text("Ready for offline use")).to_be_visible()
    files.shutdown()
    files.server_close()
    type_a_board(page)
    button(page, "Play now").click()
    page.get_by_role("radio", name="Expert").check()
    button(page, "Play").click()
    game = table_id(page)
    while not (state := ask_page(page, "state", id=game))["is_over"]:
        if state["to_move"] == 0:
            move = ask_page(page, "hint", id=game)["moves"][0]["move"]
            ask_page(page, "move", id=game, seq=state["seq"], move=move)
        else:
            page.wait_for_timeout(100)
    settle(page)
    page.evaluate("(route) => { location.hash = route; }", f"#/review/{game}")
    expect(page.locator(".verdict").first).to_be_visible()
    screenshot(page, "lesson-review")
    assert any(file["name"].endswith("-2p-goal10.npz") for file in device_contents(page)["stores"]["files"])
