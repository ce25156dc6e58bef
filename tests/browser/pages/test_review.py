import re
from dataclasses import replace
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import ratz
from ratz.games.ratzzia.board import load_board
from tests.browser.harness.steps import button
from tests.browser.harness.study import assert_well_made, import_game, played_game
from tests.samples import CLASSIC

SHORT_BOARD = replace(load_board(CLASSIC), goal=8)


def expect_ply(page, ply):
    expect(page.get_by_role("slider")).to_have_value(str(ply))


def shown_figures(page):
    cells = page.locator(".verdict td:last-child").all_inner_texts()
    return [float(cell.rstrip("%")) for cell in cells]


@pytest.mark.both_hosts
def test_a_replay_opens_at_any_move_and_steps_through_the_board(open_page, host):
    game = played_game("ruebenratz", ["medium", "easy"])
    table = import_game(host, game)
    page = open_page(f"#/replay/{table.id}/40")
    expect_ply(page, 40)
    for step, ply in (("Next move", 41), ("To the start", 0), ("To the end", len(game.history))):
        button(page, step).click()
        expect_ply(page, ply)
        turned = sum(not card["yellow"] for card in game.at(ply).view()["cards"])
        expect(page.locator('.viewer-board [aria-label*="orange"]')).to_have_count(turned)
    page.keyboard.press("ArrowLeft")
    page.wait_for_url(f"**/{len(game.history) - 1}")
    page.reload()
    expect_ply(page, len(game.history) - 1)
    button(page, "Play").click()
    expect_ply(page, len(game.history))


def test_a_link_to_a_move_is_copied_without_a_secure_context(open_page, host):
    table = import_game(host, played_game("ratzzia", ["medium"] * 3, moves=90))
    page = open_page(f"#/replay/{table.id}/60")
    expect_ply(page, 60)
    assert_well_made(page, "replay")
    page.evaluate("""() => {
        Object.defineProperty(navigator, "clipboard", {value: undefined});
        addEventListener("copy", (event) => { window.copied = event.target.value; });
    }""")
    button(page, "Previous move").click()
    button(page, "Copy a link to this move").click()
    assert page.wait_for_function("() => window.copied").json_value() == f"{host.url}#/replay/{table.id}/59"


@pytest.mark.parametrize(("name", "players", "board"), [("ruebenratz", 2, None), ("ratzzia", 3, SHORT_BOARD)])
def test_the_review_splits_the_result_and_shows_the_better_move(open_page, host, name, players, board):
    game = played_game(name, ["easy"] * players, board=board)
    table = import_game(host, game)
    page = open_page(f"#/review/{table.id}", table=table)
    page.get_by_role("radio").nth(1).check()
    seat = table.call("review")["seats"][1]
    start, luck, decisions, own, others, result = shown_figures(page)
    assert (start + luck + decisions, own + others) == pytest.approx((result, decisions), abs=1e-9)
    assert luck == pytest.approx(100 * seat["luck"], abs=0.2)
    assert own == pytest.approx(100 * seat["own_decisions"], abs=0.051)

    page.get_by_role("button", name=re.compile("^Played")).nth(1).click()
    expect_ply(page, seat["costliest"][1]["ply"])
    better = page.get_by_role("button", name=re.compile("^Better")).first
    played = page.get_by_role("button", name=re.compile("^Played")).first
    said = seat["costliest"][0]["played"]["reason"]
    expect(played).to_contain_text(re.compile(re.sub(r"Seat\\ \d", ".+", re.escape(said))))
    better.click()
    expect_ply(page, seat["costliest"][0]["ply"])
    assert_well_made(page, f"review-{name}")
    tops = page.locator(".chance-chart .rank").evaluate_all("all => all.map((mark) => mark.offsetTop)")
    assert [lower - upper >= 22 for upper, lower in pairwise(tops)] == [True, True]
    button(page, "Hint").click()
    expect(page.locator(".hint-panel")).to_contain_text("Chance to win")
    page.locator("section", has_text="Luckiest throws").get_by_role("button").first.click()
    expect_ply(page, seat["luckiest"][0]["ply"] + 1)


def test_a_player_who_followed_every_hint_made_no_mistake(open_page, host):
    game = ratz.new("ruebenratz", 2, seed=5)
    while not game.is_over:
        game.play(ratz.analyse(game).moves[0].move)
    page = open_page(f"#/review/{import_game(host, game).id}")
    expect(page.get_by_text("The coach found no mistake.")).to_be_visible()
    expect(page.get_by_text("Mostly, yes.")).to_be_visible()


def test_a_review_shows_how_far_the_coach_has_got(open_page, server):
    table = import_game(server, played_game("ruebenratz", ["easy"] * 2))

    def slow_coach(page):
        page.route("**/review?*", lambda route: route.fulfill(status=202, json={"progress": 0.4}))

    page = open_page(f"#/review/{table.id}", table=table, prepare=slow_coach)
    expect(page.get_by_role("progressbar", name="The coach is going through")).to_have_attribute(
        "value", "0.4"
    )
    page.unroute_all(behavior="wait")
    expect(page.get_by_role("heading", name="Was it luck?")).to_be_visible()


def test_a_link_to_a_game_that_is_gone_says_so(open_page):
    page = open_page("#/replay/gone/3", tolerate=["404"])
    expect(page.get_by_role("alert")).to_contain_text("This table does not exist.")
