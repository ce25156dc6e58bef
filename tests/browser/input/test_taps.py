"""Taps act at once, and what they delete can be put back."""

import pytest
from playwright.sync_api import expect

from ratz.games.ratzzia.board import load_board
from tests.browser.games.ruebenratz.players import MIA, card, typed_table
from tests.browser.harness.checks import screenshot, settle
from tests.browser.harness.steps import button, link
from tests.browser.harness.study import download
from tests.browser.input.hand import Hand, middle, touch_page


def test_real_dice_are_tapped_in_on_one_spot(host, open_page):
    table = typed_table(host)
    page = touch_page(open_page, table=table)
    hand, spot = Hand(page), middle(button(page, "Throw two dice"))
    for _ in range(3):
        hand.tap(spot, after=300)
        expect(page.locator('.rr:is([data-task="faces"], [data-task="hop"])')).to_be_attached()
    expect(page.locator('.rr[data-task="hop"]')).to_be_attached()


@pytest.mark.slow
def test_a_mouse_never_waits(host, open_page):
    table = host.table("ruebenratz", [MIA | {"head_start": 1}] * 2, carrots=5)
    page = touch_page(open_page, table=table)
    while not (state := table.state())["is_over"]:
        settle(page, state["seq"])
        move = table.call("hint")["moves"][0]["move"]
        hops = state["view"]["hops"]
        target = card(page, hops[move][-1]) if move in hops else page.locator("[data-first]")
        page.touchscreen.tap(2, 400)
        target.click(force=True)
        settle(page, state["seq"] + 1)
    page.touchscreen.tap(2, 400)
    link(page, "Home").click(force=True)
    expect(page.locator(".game-box").first).to_be_visible()


def test_back_counts_twice(open_page):
    page = touch_page(open_page, "#/boards")
    button(page, "New board").tap()
    expect(button(page, "Preview")).to_be_attached()
    hand, spot = Hand(page), middle(link(page, "Back"))
    hand.tap(spot, after=0)
    expect(button(page, "New board")).to_be_visible()
    hand.tap(spot, after=0)
    expect(page.locator(".game-box").first).to_be_visible()


def test_a_held_key_presses_once(host, open_page):
    table = typed_table(host)
    seq = table.state()["seq"]
    page = open_page(table=table)
    button(page, "Throw one die").focus()
    page.keyboard.down("Enter")
    expect(button(page, "My die shows 1")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settle(page)
    assert table.state()["seq"] == seq + 1
    page.keyboard.press("Enter")
    settle(page, seq + 2)


def test_a_double_tap_removes_one_player_who_can_be_put_back(open_page):
    page = touch_page(open_page, "#/new/ratzzia")
    names = page.locator(".seat-cards > .seat-card").get_by_label("Name (optional)")
    for name in ("Mia", "Opa", "Ben"):
        button(page, "Add a player").tap()
        names.last.fill(name)
    remove = button(page, "Remove player 3")
    remove.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    Hand(page).double_tap(middle(remove))
    expect(page.get_by_text("Mia is removed.")).to_be_visible()
    screenshot(page, "setup-removed")
    assert [name.input_value() for name in names.all()] == ["", "Opa", "Ben"]
    button(page, "Remove player 4").tap()
    button(page, "Undo").first.tap()
    button(page, "Undo").tap()
    expect(names).to_have_count(4)
    assert [name.input_value() for name in names.all()] == ["", "Mia", "Opa", "Ben"]


def test_a_double_tap_on_the_bin_removes_one_space_which_can_be_put_back(open_page):
    page = touch_page(open_page, "#/boards")
    button(page, "New board").tap()
    Hand(page).double_tap(middle(button(page, "Remove: Column 1, space 1")))
    screenshot(page, "editor-removed")
    spaces = load_board("harvest").columns[0].spaces
    assert load_board(download(page)).columns[0].spaces == spaces[1:]
    button(page, "Put it back").tap()
    assert load_board(download(page)).columns[0].spaces == spaces


def test_the_timer_waits_while_the_hops_are_counted(server, open_page):
    table = server.table("ruebenratz", [MIA, "open"], dice="typed", turn_seconds=600)
    table.join("Opa")
    table.play("flip 0", "stalk 5", "throw 1")
    page = open_page(table=table, settings={"countHops": True})
    running = page.get_by_role("timer")
    expect(running).not_to_have_text("10:00")
    button(page, "My die shows 2").click()
    card(page, 1).click()
    paused = table.state()
    assert paused["clock_paused"]
    card(page, 2).click()
    settle(page, paused["seq"] + 1)
    assert not table.state()["clock_paused"]
