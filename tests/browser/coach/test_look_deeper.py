"""Looking deeper, from each place that has a hint or a verdict."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import card, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button
from tests.browser.harness.study import assert_well_made
from tests.samples import PLACING, POOR_PLACEMENT


def look_deeper(page):
    button(page, "Look deeper").first.click()
    return page.get_by_role("dialog")


@pytest.mark.both_hosts
def test_a_mistake_is_played_out_beside_the_best_plans(open_page, host):
    table = host.table("ratzzia", dice="typed")
    table.play(*PLACING, *POOR_PLACEMENT)
    page = open_page(f"#/review/{table.id}", table=table)
    dialog = look_deeper(page)
    played = dialog.get_by_role("listitem").filter(has_text="Played")
    expect(played).to_contain_text(re.compile(r"Worse: \d+\.\d\s±\s\d\.\d points behind"))
    assert_well_made(page, "deeper", full_page=False)


@pytest.mark.both_hosts
def test_a_hint_is_played_out_and_stays_when_the_dialog_closes(open_page, host):
    table = host.table("ruebenratz", seats=["human"] * 3, dice="typed")
    table.play("flip 0", "stalk 3", "throw 1", "dice 3")
    page = open_page(table=table)
    settle(page)
    button(page, "Hint").click()
    expect(look_deeper(page)).to_contain_text("The coach’s plan is the best.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Look deeper")).to_be_focused()


def test_a_verdict_in_a_solved_game_is_exact(open_page, host):
    table = typed_table(host, "throw 1", "dice 2", "hop ccw")
    page = open_page(f"#/try/{table.id}/4", table=table)
    card(page, 14).click()
    dialog = look_deeper(page)
    expect(dialog).to_contain_text("these chances are exact")
    expect(dialog.get_by_role("listitem").filter(has_text="Your move")).to_contain_text("Worse")


def test_a_position_is_played_out_until_it_is_stopped(open_page):
    position = "ruebenratz 3p yyyyyoyyysyyyyyy 5,5,5 0,0,0 b hop 13"
    page = open_page(f"#/position/ruebenratz?{urlencode({'p': position})}")

    def never_finish(route):
        route.fulfill(json=route.fetch().json() | {"finished": False})

    page.route("**/rollout", never_finish)
    button(page, "Coach").click()
    dialog = look_deeper(page)
    expect(dialog.get_by_role("listitem")).to_have_count(2)
    button(page, "Stop").click()
    expect(dialog).to_contain_text("Stopped before the answer was clear.")
    assert_well_made(page, "deeper-stopped", full_page=False)
    page.unroute_all(behavior="wait")
    button(page, "Go on").click()
    expect(dialog).to_contain_text("The coach’s plan is the best.")
