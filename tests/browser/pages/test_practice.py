import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import Mouse
from tests.browser.games.ruebenratz.players import card, typed_table
from tests.browser.harness.checks import settle
from tests.browser.harness.steps import button, link, table_id, take_offer
from tests.browser.harness.study import assert_well_made, import_game, played_game
from tests.samples import PLACING, POOR_PLACEMENT


def attempt_in_page(page, table, ply, moves):
    for done, move in enumerate(moves):
        expect(page.locator(f'[data-settled="true"][data-moves="{done}"]')).to_be_attached()
        Mouse(page).play(move, table.call("attempt", ply=ply, moves=moves[:done])["view"])


@pytest.mark.both_hosts
def test_a_costly_placement_is_tried_again_graded_and_played_on_from(open_page, host):
    table = host.table("ratzzia", board="winter", dice="typed")
    table.play(*PLACING)
    best, ply = table.call("hint")["plans"][0]["plan"], len(PLACING)
    history = table.play(*POOR_PLACEMENT)["history"]
    page = open_page(f"#/review/{table.id}", table=table)
    link(page, "Try it again").first.click()
    expect(page.get_by_text("Red Heart to move.")).to_be_visible()
    assert_well_made(page, "try")
    attempt_in_page(page, table, ply, list(POOR_PLACEMENT))
    expect(page.get_by_text("There is a much better way.")).to_be_visible()
    button(page, "Show a better way").click()
    expect(page.locator(".rz-ghost.extra").first).to_be_visible()
    assert_well_made(page, "try-verdict")
    button(page, "Once more").click()
    attempt_in_page(page, table, ply, best)
    expect(page.get_by_text("The coach knows nothing better.")).to_be_visible()
    button(page, "Play on").click()
    state = host.call("state", table.token, id=table_id(page))
    assert state["history"][: ply + len(best)] == [*PLACING, *best]
    assert [seat["kind"] for seat in state["seats"]] == ["human", "bot"]
    settle(page)
    assert table.state()["history"] == history


def test_a_hop_is_tried_again(open_page, host):
    table = typed_table(host, "throw 1", "dice 2", "hop ccw")
    page = open_page(f"#/try/{table.id}/4", table=table)
    card(page, 2).click()
    expect(page.get_by_text("The coach knows nothing better.")).to_be_visible()
    assert_well_made(page, "try-ruebenratz")


def test_any_move_of_a_replay_is_played_on_from_and_its_dice_check_says_so(open_page, host):
    game = played_game("ruebenratz", ["easy"] * 2)
    table = import_game(host, game)
    page = open_page(f"#/replay/{table.id}/{len(game.history)}", table=table)
    expect(button(page, "Play on from here")).to_be_disabled()
    page.get_by_role("slider").fill("41")
    button(page, "Play on from here").click()
    page.get_by_role("radio", name="Blue Star").check()
    page.get_by_role("radio", name="Hard").check()
    assert_well_made(page, "play-on")
    button(page, "Play on").click()
    new_id = table_id(page)
    take_offer(page)
    state = host.call("state", table.token, id=new_id)
    assert (state["history"][:41], state["you"]["seats"]) == (game.history[:41], [1])
    assert state["seats"][0]["level"] == "hard"
    page.evaluate(f"location.hash = '#/dice/{new_id}'")
    expect(page.get_by_text(re.compile("goes on from move 41 of another game"))).to_be_visible()
