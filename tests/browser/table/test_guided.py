"""Guided games: the words fit the board, and the learner's place is kept."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import card, expect_rabbit, words
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button, link, open_menu, table_id, take_offer

NOTE_WORDS = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const text = document.querySelector(".rr-words")?.textContent;
        if (text && text !== shown.at(-1)?.[1]) shown.push([performance.now(), text]);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.mark.both_hosts
def test_a_guided_game_goes_on_where_it_was_left_or_starts_again(open_page):
    page = open_page("#/learn/ruebenratz")
    take_offer(page)
    expect(words(page)).to_contain_text("See the green stalk?")
    first = table_id(page)
    open_menu(page, "Leave the game")
    link(page, "Go to the home page").click()
    page.locator('a[href="#/learn/ruebenratz"]').click()
    expect(words(page)).to_contain_text("See the green stalk?")
    assert table_id(page) == first
    button(page, "Menu").click()
    link(page, "Start again").click()
    expect(words(page)).to_contain_text("Tap the snail")


def test_a_guided_game_that_has_been_erased_starts_again(open_page):
    gone = """localStorage["ratz.guided"] = '{"version": 1, "data": {"ruebenratz": "gone"}}'"""
    page = open_page("#/learn/ruebenratz", prepare=lambda page: page.add_init_script(gone), tolerate=["404"])
    expect(words(page)).to_contain_text("Tap the snail")


def test_every_rule_is_shown_for_long_enough_and_either_way_lights_both_ways(open_page):
    page = open_page("#/learn/ruebenratz", reduced_motion="reduce")
    page.evaluate(NOTE_WORDS)
    for lesson in ("snail", "green stalk", "Two dots", "far away", "Hop to the stalk", "Tap one die!"):
        expect(words(page)).to_contain_text(lesson)
        take_offer(page)
    expect(words(page)).to_contain_text("either way")
    expect(page.locator(".rr-lit")).to_have_count(2)
    card(page, 9).click()
    expect(words(page)).to_have_text("This time, tap where the hand points.")
    card(page, 5).click()
    expect_rabbit(page, 0, 5)
    for lesson in ("Tap one die!", "Visit your friend"):
        expect(words(page)).to_contain_text(lesson)
        take_offer(page)
    expect(words(page)).to_contain_text("tap the paw to stay")
    shown = page.evaluate("shown")
    lucky = next(n for n, (_, text) in enumerate(shown) if "free carrot" in text)
    assert shown[lucky + 1][0] - shown[lucky][0] > 2500, "too quick to read at the speed Instant"


def test_the_learner_is_not_spoken_of_as_somebody_else(open_page):
    page = open_page("#/learn/ratzzia")
    settle(page)
    expect(page.locator(".turn")).to_contain_text("Your turn")
    expect(page.locator(".rz-prompt")).to_have_text("Your turn")
