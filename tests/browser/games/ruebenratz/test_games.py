"""Whole games of Rübenratz, each with one way of working the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import MIA, button, play_to_the_end, words
from tests.browser.harness.checks import announcements, assert_no_scroll, settle
from tests.browser.harness.chromium import PHONE

# Bots take most of the carrots, which keeps the games short.
SEATS = (MIA, "medium", "medium", "medium")


def assert_played_out(page, table):
    state = table.state()
    assert state["is_over"]
    assert sum(state["scores"]) == 15
    expect(page.locator(".rr-score")).to_have_text([str(score) for score in state["scores"]])
    expect(page.locator(".rr-harvest > span")).to_have_count(15)
    expect(page.locator(".rr-turned")).to_have_count(16)


def touch(page, selector):
    """A finger comes down on the middle of it, whatever lies on top there."""
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_game_by_touch_alone(host, open_page):
    table = host.table("ruebenratz", SEATS)
    page = open_page(table=table, size=PHONE, has_touch=True, is_mobile=True)
    play_to_the_end(page, lambda task: touch(page, ".rr-choice" if task == "throw" else ".rr-lit"))
    assert_played_out(page, table)
    assert_no_scroll(page)


@pytest.mark.slow
def test_a_game_by_keyboard_alone(host, open_page):
    table = host.table("ruebenratz", SEATS)
    page = open_page(table=table)
    focused = page.locator(":focus")

    def press(task):
        if task == "flip":
            for _ in range(10):
                page.keyboard.press("Tab")
                if focused.get_attribute("data-square"):
                    break
            for key in ("ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"):
                page.keyboard.press(key)
        else:
            expect(focused).to_have_accessible_name(re.compile("^(Throw|Hop)"))
            page.keyboard.press("Tab")
        page.keyboard.press("Space" if task == "throw" else "Enter")

    play_to_the_end(page, press)
    assert_played_out(page, table)
    assert table.state()["history"][0] == "flip 13"


@pytest.mark.slow
def test_a_game_by_accessible_names_alone(host, open_page):
    table = host.table("ruebenratz", SEATS)
    page = open_page(table=table)
    names = {"flip": "Turn over: Snail", "throw": "Throw one die", "hop": re.compile(r"^Hop \d clockwise")}
    # A screen reader activates a control without a pointer.
    play_to_the_end(page, lambda task: button(page, names[task]).dispatch_event("click"))
    assert_played_out(page, table)
    assert any("carrot for" in heard for heard in announcements(page))
    expect(page.get_by_role("dialog")).to_have_accessible_name(re.compile("wins?!"))


def test_the_guided_game_is_won_by_following_the_hand(open_page):
    page = open_page("#/learn/ruebenratz", size=PHONE, has_touch=True)
    expect(words(page)).to_contain_text("Tap the snail")
    touch(page, '[data-square="9"]')
    expect(words(page)).to_have_text("Try a shining card.")
    said = []

    def follow(task):
        if len(said) == 6:
            page.reload()
            settle(page)
        said.append(words(page).inner_text())
        touch(page, "[data-first]")

    play_to_the_end(page, follow)
    expect(page.locator(".rr-score")).to_have_text(["8", "7"])
    for lesson in ("Tap two dice", "either way", "throw again", "last carrot"):
        assert any(lesson in sentence for sentence in said)
