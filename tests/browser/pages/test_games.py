import pytest
from playwright.sync_api import expect

import ratz
from ratz.core.record.writing import format_record
from tests.browser.harness.checks import screenshot, settle
from tests.browser.harness.steps import button, finished_table
from tests.browser.harness.study import assert_well_made, download, import_game, played_game, upload


def cards(page):
    return page.locator(".saved-game")


def test_the_list_holds_this_devices_games_and_continues_one(open_page, host):
    finished = import_game(host, played_game("ruebenratz", ["medium", "easy", "easy"]))
    seats = [{"kind": "human", "name": "<i>Mia</i>"}, "easy", "easy", "easy", "easy"]
    unfinished = host.table("ratzzia", seats, token=finished.token)
    host.table("ratzzia")
    page = open_page("#/games", table=finished)
    expect(cards(page)).to_have_count(2)
    expect(cards(page).filter(has_text="<i>Mia</i>")).to_contain_text("Your turn")
    assert_well_made(page, "games")
    page.get_by_role("link", name="Continue").click()
    settle(page)
    assert page.url.endswith(unfinished.id)


def test_a_table_that_waits_shows_its_open_seat_and_no_scores(open_page, server):
    page = open_page("#/games", table=server.table("ruebenratz", ["human", "open"]))
    expect(page.locator(".saved-game-seats li")).to_have_text(["Red Heart", "Blue StarOpen seat"])


@pytest.mark.both_hosts
def test_a_game_is_imported_exported_and_deleted(open_page):
    game = played_game("ruebenratz", ["easy", "easy"])
    page = open_page("#/games", tolerate=["404"])  # The closing page and the next both tell the host.
    expect(page.get_by_text("will wait for you here")).to_be_visible()
    screenshot(page, "games-empty")
    upload(page, "game.ratz", format_record(game.to_record()).replace("\n", "\r\n").encode("utf-16"))
    exported = download(page)
    assert ratz.load(exported).history == game.history
    upload(page, "again.ratz", exported.read_bytes())
    expect(page.get_by_text("You already have this game.")).to_be_visible()

    button(page, "Delete").click()
    expect(page.get_by_text("The game is deleted.")).to_be_visible()
    assert_well_made(page, "games-deleted")
    button(page, "Undo").click()
    page.reload()
    button(page, "Delete").click()
    page.reload()
    expect(page.get_by_text("will wait for you here")).to_be_visible()
    upload(page, "again.ratz", exported.read_bytes())
    expect(page.get_by_text("The game is now in your list.")).to_be_visible()


@pytest.mark.both_hosts
def test_an_open_list_follows_what_another_tab_does_and_a_finished_game_leads_on(open_page, host):
    page = open_page("#/games", table=finished_table(host, carrots=5))
    expect(cards(page)).to_have_count(1)
    other = page.context.new_page()
    other.goto(page.url)
    button(other, "Play again").click()
    settle(other)
    expect(cards(page)).to_have_count(2)


def test_two_ways_of_one_game_are_told_apart(open_page, host):
    table = host.table("ruebenratz", [{"kind": "human", "name": "Mia"}, "human"], dice="typed")
    page = open_page("#/games", table=table)
    table.play("flip 5")
    page.reload()
    record = download(page).read_text(encoding="utf-8")
    upload(
        page, "game.ratz", record.replace("flip 5", "flip 6\nstalk 2").replace("1 moves", "2 moves").encode()
    )
    expect(page.get_by_text("both versions are kept")).to_be_visible()
    versions = ["Version 1 of 2 · 1 move", "Version 2 of 2 · 2 moves"]
    expect(cards(page).locator(".note strong")).to_have_text(versions[::-1])  # The imported one comes first.
    assert_well_made(page, "games-parted")
    page.goto(f"{host.url}#/")
    expect(page.locator(".continue small")).to_have_text(versions)
    assert_well_made(page, "home-parted")


def test_an_edited_record_is_refused_with_its_line(open_page):
    record = format_record(played_game("ruebenratz", ["easy", "easy"]).to_record())
    line = record[: record.index("hop cw")].count("\n") + 1
    page = open_page("#/games", tolerate=["422"])
    upload(page, "edited.ratz", record.replace("hop cw", "hop up", 1).encode())
    expect(page.get_by_role("alert")).to_contain_text(f"The first problem is in line {line}.")
    expect(cards(page)).to_have_count(0)
