"""Short games, head starts and the choice of board, from the set-up page on."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button, table_id, take_offer
from tests.browser.harness.study import assert_well_made


def more(page, player):
    return button(page.get_by_role("group", name=f"Player {player}"), "Bigger head start")


def give_all(page, player):
    while more(page, player).is_enabled():
        more(page, player).click()


def play(host, page):
    button(page, "Play").click()
    settle(page)
    return host.call("state", id=table_id(page))


@pytest.mark.both_hosts
def test_a_short_game_with_a_head_start_is_played_checked_and_played_again(host, open_page):
    page = open_page("#/new/ruebenratz", size=PHONE)
    page.get_by_label("Name (optional)").fill("Mia")
    give_all(page, 1)
    expect(page.get_by_role("status").filter(has_text="+7")).to_be_visible()
    assert_well_made(page, "house-rules-most")
    page.get_by_role("radio", name="5 carrots", exact=True).check()
    expect(page.get_by_role("status").filter(has_text="+2")).to_be_visible()
    state = play(host, page)
    assert (state["scores"], state["view"]["carrots_left"]) == ([2, 0], 3)
    expect(page.locator(".rr-turned")).to_have_count(12)

    again, offer = button(page, "Play again"), page.locator('.table[data-settled="true"] [data-first]')
    while not again.is_visible():
        take_offer(page)
        expect(again.or_(offer).first).to_be_visible()
    again.click()
    page.wait_for_url(lambda url: state["id"] not in url)
    rematch = host.call("state", id=table_id(page))
    assert rematch["seats"][1]["name"] == "Mia"
    assert rematch["scores"][1] >= 2 > rematch["scores"][0]

    page.goto(page.url.partition("#")[0] + f"#/dice/{state['id']}")
    expect(page.locator(".dice-verdict.verified")).to_be_visible()
    page.goto(page.url.partition("#")[0] + "#/new/ruebenratz")
    expect(page.get_by_role("radio", name="5 carrots", exact=True)).to_be_checked()
    expect(page.get_by_role("status").filter(has_text="+2")).to_be_visible()


def test_the_largest_head_starts_on_offer_can_be_played(host, open_page):
    page = open_page("#/new/ruebenratz")
    button(page, "Add a player").click()
    page.get_by_role("radio", name="9 carrots").check()
    more(page, 3).click()
    give_all(page, 1)
    give_all(page, 3)
    assert play(host, page)["scores"] == [3, 0, 2]


def test_ratzzia_starts_on_harvest_with_food_in_a_sack(host, open_page):
    page = open_page("#/new/ratzzia", size=PHONE)
    give_all(page, 1)
    more(page, 2).click()
    assert_well_made(page, "house-rules-ratzzia")
    state = play(host, page)
    assert (state["view"]["board"]["name"], state["scores"]) == ("Harvest", [20, 5])


def test_pantry_can_be_chosen_and_a_lower_goal_trims_the_head_start(host, open_page):
    page = open_page("#/new/ratzzia")
    give_all(page, 1)
    page.locator("summary").click()
    page.get_by_role("combobox", name="Board").first.select_option(label="Pantry")
    page.get_by_label("Food to win").select_option(label="10")
    state = play(host, page)
    assert (state["view"]["board"]["name"], state["scores"]) == ("Pantry", [9, 0])
