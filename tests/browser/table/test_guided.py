"""Guided games: the learner's place is kept."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import words
from tests.browser.harness.steps import button, link, open_menu, table_id, take_offer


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
