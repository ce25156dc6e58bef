"""A family with the real box beside the screen."""

from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import MIA, typed_table, words
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button, finished_table

BOT = {"kind": "bot", "level": "easy", "name": "Robo"}


def test_the_entry_that_ended_the_game_can_be_undone(host, open_page):
    table = finished_table(host)
    *earlier, last = table.state()["history"]
    page = open_page(table=table)
    button(page, "Undo last entry").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert table.state()["history"] == earlier
    table.play(last)
    button(page, "Close").click()
    button(page, "Undo").click()
    expect(button(page, "Results")).to_have_count(0)
    table.play(last)
    expect(button(page, "Undo last entry")).to_be_visible()
    table.call("rematch")
    expect(button(page, "Undo last entry")).to_have_count(0)


def test_ruebenratz_says_how_many_dice_to_throw_and_for_whom(host, open_page):
    table = typed_table(host, "throw 2", seats=(MIA, BOT))
    page = open_page(table=table)
    expect(words(page)).to_contain_text("Mia, throw two dice")
    expect(page.locator(".rr-awaited")).to_have_count(2)
    table.play("dice 3 3", "hop cw")
    expect(words(page)).to_contain_text("for Robo")
    count = table.state()["chance"]["count"]
    expect(words(page)).to_contain_text(f"Throw {('one die', 'two dice')[count - 1]} for Robo")
    expect(page.locator(".rr-awaited")).to_have_count(count)


def test_ratzzia_says_how_many_dice_to_throw_and_for_whom(host, open_page):
    table = host.table("ratzzia", (MIA, BOT), dice="typed")
    table.play("roll")
    page = open_page(table=table)
    expect(page.locator(".rz-prompt")).to_contain_text("Mia, throw 7 dice")
    table.play("dice 1 2 3 4 5 6 6", "place 1 cat", "end")
    expect(page.locator(".rz-prompt")).to_contain_text("Throw 7 dice for Robo")


def test_the_set_up_remembers_real_dice_and_shows_that_it_does(open_page):
    page = open_page("#/new/ruebenratz")
    real_dice = page.get_by_role("checkbox", name="Real dice")
    page.locator("summary").click()
    real_dice.check()
    button(page, "Play").click()
    settle(page)
    page.evaluate("location.hash = '#/new/ruebenratz'")
    expect(real_dice).to_be_checked()
    expect(page.get_by_text("only the places in the ring count")).to_be_visible()
    page.evaluate("location.hash = '#/new/ratzzia'")
    page.get_by_role("heading", name="Ratzzia").wait_for()
    page.locator("summary").click()
    expect(real_dice).not_to_be_checked()
