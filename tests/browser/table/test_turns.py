"""What just happened: the marks that turns leave on the board, and the list of turns."""

import re

import pytest
from playwright.sync_api import expect

import ratz
from tests.browser.games.ratzzia.players import SEATS, SNACK, control
from tests.browser.games.ratzzia.test_games import GAME
from tests.browser.games.ruebenratz.players import typed_table
from tests.browser.harness.checks import assert_accessible, assert_large_targets, screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.layout import LONG_NAMES, assert_fits
from tests.browser.harness.steps import button, finished_table

MIAS_TURN = ("roll", "dice 1 3 3 5 6", "place 3 threes", "place 3 threes", "end")
OPA_ROBS_MIA = ("roll", "dice 1 2 4 5 6", "place 6 gobbler", "end", "steal 0")
BENS_TURN = ("roll", "dice 1 2 4 5 6", "place 1 annie", "end")
THEFT = "Opa gobbles 2 food from Mia."


def open_list(page):
    button(page, "What happened").click()
    turns = page.get_by_role("dialog", name="What happened")
    expect(turns.locator(".turn-entry small").first).to_be_visible()
    return turns


def listed(page):
    """The words of each turn, latest first."""
    turns = open_list(page)
    words = turns.locator(".turn-entry").all_inner_texts()
    page.keyboard.press("Escape")
    expect(turns).to_be_hidden()
    return words


def expect_fresh(page, *spaces):
    expect(page.locator(".rz-piece.fresh")).to_have_count(len(spaces))
    for space in spaces:
        expect(page.locator(f'.fresh[data-spot="space {space}"]')).to_be_visible()


def loss_of(page, seat):
    return control(page, f"family {seat}").locator(".rz-recent.loss")


@pytest.mark.both_hosts
def test_whoever_looked_away_sees_who_stole_from_them(host, open_page):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    page = open_page(table=table, size=PHONE)
    settle(page)
    button(page, "What happened").click()
    expect(page.get_by_text("Nothing has happened yet.")).to_be_visible()
    page.keyboard.press("Escape")
    settle(page, table.play(*MIAS_TURN)["seq"])
    expect_fresh(page, "threes 0", "threes 1")

    settle(page, table.play(*OPA_ROBS_MIA, *BENS_TURN)["seq"])

    for _ in ("as it was played", "after a reload"):
        expect(loss_of(page, 0)).to_have_text("−2")
        expect(control(page, "family 1").locator(".rz-recent")).to_have_text("+3")
        expect(control(page, "column gobbler").locator(".rz-paid")).to_be_visible()
        expect(page.locator(".rz-prompt")).to_contain_text("Lost: 2 food to Opa.")
        expect_fresh(page, "annie 0")
        turns = open_list(page)
        expect(turns.locator("h3 bdi")).to_have_text(["Ben", "Opa", "Mia"])
        expect(turns.locator(".turn-line.loss")).to_have_text(THEFT)
        expect(turns.locator(".turn-line").last).to_have_text("Mia puts 3 and 3 on Threes.")
        expect(turns.locator(".turn-picture:not(:has(svg))")).to_have_count(0)
        page.reload()

    settle(page, table.play("retrieve threes")["seq"])
    expect(page.locator(".rz-recent.loss")).to_have_count(0)


def test_what_is_undone_leaves_no_trace(host, open_page):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    state = table.play(*MIAS_TURN, *OPA_ROBS_MIA[:2])
    page = open_page(table=table)
    settle(page, state["seq"])
    before = listed(page)
    state = table.play("place 5 safeguard")
    settle(page, state["seq"])
    assert "Opa puts a 5 on Safeguard." in listed(page)[0]

    button(page, "Undo").click()
    settle(page, state["seq"] + 1)

    assert listed(page) == before
    expect_fresh(page, "threes 0", "threes 1")
    settle(page, table.play("place 1 annie", "end")["seq"])
    assert "Safeguard" not in listed(page)[0]
    expect_fresh(page, "annie 0")


def test_a_game_from_a_position_is_told_from_there(host, open_page):
    game = ratz.new("ratzzia", 3, board=SNACK, dice="manual")
    for move in (*MIAS_TURN, *OPA_ROBS_MIA[:2]):
        game.play(move)
    table = host.table("ratzzia", SEATS, board=SNACK, position=game.position, dice="typed")
    page = open_page(table=table)
    settle(page)
    expect(page.locator(".rz-piece.fresh, .rz-recent")).to_have_count(0)

    settle(page, table.play(*OPA_ROBS_MIA[2:])["seq"])

    for _ in ("as it was played", "after a reload"):
        expect(loss_of(page, 0)).to_have_text("−2")
        turns = open_list(page)
        expect(turns.locator("h3 bdi")).to_have_text(["Opa"])
        expect(turns.locator(".turn-line").first).to_have_text("Opa puts a 6 on Greedy Gobbler.")
        page.reload()


def test_a_replay_has_the_marks_of_the_move_that_it_shows(host, open_page):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    table.play(*MIAS_TURN, *OPA_ROBS_MIA, *BENS_TURN)
    page = open_page(f"#/replay/{table.id}/{len(MIAS_TURN)}", table=table, size=PHONE)
    expect_fresh(page, "threes 0", "threes 1")
    expect(page.locator(".rz-recent")).to_have_count(0)

    for _ in OPA_ROBS_MIA:
        page.keyboard.press("ArrowRight")

    expect(page.locator(".rz-recent.loss")).to_have_text("−2")
    screenshot(page, "turns-replay")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".rz-recent")).to_have_count(0)


def test_a_guest_who_has_the_list_open_sees_it_grow(server, open_page):
    table = server.table("ratzzia", [*SEATS[:2], "open"], board=SNACK, dice="typed")
    guest = table.join("Ben")
    table.play(*MIAS_TURN)
    turns = open_list(open_page(table=guest))

    table.play(*OPA_ROBS_MIA)

    expect(turns.locator("h3 small")).to_have_text(["Turn 2", "Turn 1"])
    expect(turns.locator(".turn-line.loss")).to_have_text(THEFT)


def test_a_whole_game_with_long_names_is_told_alike_live_and_later(host, open_page):
    seats = [{"kind": "human", "name": name} for name in LONG_NAMES[:3]]
    table = host.table("ratzzia", seats, board=SNACK, dice="typed")
    page = open_page(table=table, size=PHONE)
    settle(page)
    settle(page, table.play(*GAME[:-1])["seq"])
    live = listed(page)
    assert len(live) == 10

    page.reload()

    assert listed(page) == live
    open_list(page)
    assert_large_targets(page)
    assert_accessible(page)
    assert_fits(page, "turns-ratzzia", languages=("de", "ca"))


def test_a_hop_leaves_prints_and_a_carrot_its_tag(host, open_page):
    table = typed_table(host, "throw 1", "dice 2", "hop cw")
    state = table.state()
    page = open_page(table=table, size=PHONE)
    settle(page, table.play(f"stalk {state['chance']['options'][-1]}")["seq"])

    expect(page.locator(".rr-track")).to_have_count(2)
    expect(page.locator(".rr-players > li").first.locator(".rr-new-carrots")).to_have_text("+1")
    screenshot(page, "turns-ruebenratz-marks")
    turns = open_list(page)
    expect(turns.locator(".turn-entry").first).to_contain_text(re.compile("Mia throws 2.*A carrot for Mia!"))
    expect(turns.locator(".turn-picture:not(:has(svg))")).to_have_count(0)
    screenshot(page, "turns-ruebenratz")


def test_prints_follow_an_undo_a_reload_and_a_replay(host, open_page):
    table = typed_table(host, "throw 1", "dice 3", "hop cw", "throw 1", "dice 1")
    page = open_page(table=table)
    prints = page.locator(".rr-track")
    expect(prints).to_have_count(3)
    before = listed(page)
    state = table.play("hop ccw")
    settle(page, state["seq"])
    expect(prints).to_have_count(1)
    assert listed(page) != before

    button(page, "Undo").click()

    settle(page, state["seq"] + 1)
    expect(prints).to_have_count(3)
    assert listed(page) == before
    plies = len(table.play("hop cw")["history"])
    page.reload()
    expect(prints).to_have_count(1)
    page.goto(f"{host.url}#/replay/{table.id}/{plies - 1}")
    expect(prints).to_have_count(3)


def test_a_rematch_starts_with_an_empty_list(host, open_page):
    page = open_page(table=finished_table(host))
    expect(button(page, "Play again")).to_be_visible()
    page.keyboard.press("Escape")
    expect(open_list(page).locator(".turn-line.gain")).to_have_count(15)
    page.keyboard.press("Escape")
    button(page, "Results").click()

    button(page, "Play again").click()

    settle(page, 0)
    expect(page.locator(".rr-track, .rr-new-carrots")).to_have_count(0)
    button(page, "What happened").click()
    expect(page.get_by_text("Nothing has happened yet.")).to_be_visible()
