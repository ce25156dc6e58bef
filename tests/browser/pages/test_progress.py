import json

import pytest
from playwright.sync_api import expect

import ratz
from ratz.core.record import Seat
from ratz.core.record.writing import format_record
from tests.browser.games.ruebenratz.players import card
from tests.browser.harness.checks import screenshot
from tests.browser.harness.first_frame import on_sight, wait_for_action
from tests.browser.harness.hosts import Table
from tests.browser.harness.steps import button, link
from tests.browser.harness.study import assert_well_made
from tests.samples import DATA


def careless_game(seed, names):
    """The first seat hops past its first two carrots. All else is what the coach would play."""
    game, lapses = ratz.new("ruebenratz", seed=seed, carrots=5), 0
    while not game.is_over:
        best, *others = ratz.analyse(game).moves
        lapse = game.to_move == 0 and best.reason_code == "carrot" and others and lapses < 2
        lapses += bool(lapse)
        game.play(others[0].move if lapse else best.move)
    game.seats = [Seat(name) for name in names]
    return game


def import_all(host, games):
    """One of the tables, whose token holds them all, and the games by their ids."""
    token, by_id = None, {}
    for game in games:
        created = host.call("import", token, file=format_record(game.to_record()).encode())
        token, by_id[created["id"]] = created["token"], game
    return Table(host, created["id"], token), by_id


def solve(page, by_id):
    table, ply = page.url.removesuffix("?puzzle").split("/")[-2:]
    card(page, by_id[table].at(int(ply)).view()["stalk"]).click()


@pytest.mark.both_hosts
def test_each_person_has_their_own_figures_and_puzzles(open_page, host):
    games = [careless_game(1, ["Mia", "Opa"]), careless_game(2, ["MIA", "Opa"])]
    mia = [ratz.review(game).seats[0] for game in games]
    count = sum(each.cost >= 0.01 for seat in mia for each in seat.costliest)
    assert count > 1
    table, by_id = import_all(host, games)
    note_link = on_sight(".practice-actions .go", "requestAnimationFrame(() => (window.painted = seen.href))")
    page = open_page("#/games", table=table, prepare=note_link)
    link(page, "Progress").click()
    expect(page.get_by_role("heading", name="The latest 2 games")).to_be_visible()
    page.get_by_role("radio", name="Opa").check()
    expect(page.get_by_text("None for now.")).to_be_visible()
    page.get_by_role("radio", name="MIA").check()
    error = -sum(seat.own_decisions for seat in mia) / sum(seat.choices for seat in mia)
    won = sum(0 in game.winners for game in games)
    luck = sum(seat.luck for seat in mia) / 2
    expect(page.locator(".trend h3 b")).to_have_text([f"{won} of 2", f"{error:.2%}", f"{luck:+.0%}"])
    expect(page.locator(".progress-costs th").first).to_have_text("Aiming at the stalk")

    link(page, "Try a puzzle").click()
    expect(page.get_by_text("What is best here?")).to_be_visible()
    first = page.url
    solve(page, by_id)
    wait_for_action(page)
    link(page, "Next puzzle").click()
    expect(page.get_by_text("What is best here?")).to_be_visible()
    assert first != page.url == page.evaluate("painted")
    link(page, "Back").click()
    expect(page.get_by_text(f"Solved: 1 of {count}.")).to_be_visible()

    link(page, "Try a puzzle").click()
    expect(page.get_by_text("What is best here?")).to_be_visible()
    puzzle = page.url
    for address in (puzzle.removesuffix("?puzzle"), puzzle):  # From the review, which shows the answer.
        page.goto(puzzle.partition("#")[0] + "#/games")
        expect(link(page, "Progress")).to_be_visible()
        page.goto(address)
        solve(page, by_id)
        expect(page.locator(".practice-verdict")).to_contain_text("Well done!")
    expect(page.get_by_text("This one comes back tomorrow.")).to_be_visible()
    screenshot(page, "puzzle-late")
    link(page, "Back").click()
    expect(page.get_by_text(f"Solved: 1 of {count}.")).to_be_visible()

    button(page, "Delete the figures for MIA").click()
    button(page, "Delete").click()
    page.reload()
    expect(page.get_by_role("radio", name="Opa")).to_be_checked()
    expect(page.get_by_role("radio", name="MIA")).to_have_count(0)


def test_the_first_format_is_read_after_its_games_are_gone(open_page):
    sample = json.dumps((DATA / "browser" / "progress-1.json").read_text())
    page = open_page(
        "#/progress", prepare=lambda p: p.add_init_script(f"localStorage['ratz.progress'] = {sample}")
    )
    expect(page.locator(".trend h3 b")).to_have_text(["2 of 5", "0.91%", "+7%"])
    expect(page.locator(".progress-costs th").first).to_have_text("Placing dice")
    expect(page.get_by_text("None for now.")).to_be_visible()
    page.get_by_text("Game by game").click()
    assert_well_made(page, "progress")


def test_with_no_games_there_is_a_way_to_play_one(open_page):
    page = open_page("#/progress")
    expect(page.get_by_text("Finish a game, and it shows up here.")).to_be_visible()
