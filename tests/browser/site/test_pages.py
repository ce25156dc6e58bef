"""What the site has that the served page hasn't, and the other way round."""

from playwright.sync_api import expect

from tests.browser.harness.checks import settle
from tests.browser.harness.hosts import Server
from tests.browser.harness.site import ask_page
from tests.browser.harness.steps import button, link
from tests.browser.harness.study import assert_well_made, download, upload


def test_a_game_goes_to_a_server_and_back_as_a_record(site, open_page, tmp_path):
    table = site.table("ratzzia", [{"kind": "human", "name": "Mia"}, "human"])
    history = table.play("roll")["history"]
    page = open_page("#/games", table=table)
    with Server(tmp_path) as server:
        moved = server.import_record(download(page).read_text(encoding="utf-8"))
        state = moved.play(moved.state()["legal_moves"][0])
        assert state["history"][: len(history)] == history
        record = page.request.get(f"{server.url}api/tables/{moved.id}/record").body()
    upload(page, "game.ratz", record)
    expect(page.locator(".toast")).to_contain_text("Your game now has the newer moves.")
    expect(page.locator(".saved-game")).to_have_count(1)
    back = ask_page(page, "state", id=ask_page(page, "list")["tables"][0]["id"])
    assert (back["history"], back["seats"][0]["name"]) == (state["history"], "Mia")


def test_a_link_to_a_move_carries_its_game_to_another_device(site, open_page):
    table = site.table("ratzzia", [{"kind": "human", "name": "Zoë"}, "easy"])
    history = table.play("roll")["history"]
    page = open_page(f"#/replay/{table.id}/1", table=table, permissions=["clipboard-read", "clipboard-write"])
    button(page, "Copy a link to this move").click()
    expect(page.locator(".toast")).to_contain_text("It holds the whole game")
    route = page.evaluate("navigator.clipboard.readText()").removeprefix(site.url)
    page.close()

    other = open_page(route[:-30])
    expect(other.get_by_role("alert")).to_contain_text("This link is cut short or damaged.")
    other.goto(site.url + route)
    expect(other.get_by_text("Move 1 of 2")).to_be_visible()
    assert ask_page(other, "list")["tables"] == []
    assert_well_made(other, "linked-game")
    button(other, "Add to your games").click()
    expect(link(other, "Continue")).to_be_visible()
    (kept,) = ask_page(other, "list")["tables"]
    assert (ask_page(other, "state", id=kept["id"])["history"], kept["seats"][0]["name"]) == (history, "Zoë")


def test_what_needs_a_server_is_left_out_or_explained(site, open_page):
    table = site.table("ruebenratz")
    page = open_page(table=table)
    settle(page)
    button(page, "Menu").click()
    expect(page.locator(".tiles .button")).to_have_text(
        ["Settings", "Rules", "Players and table", "Position", "Check the dice"]
    )
    page.goto(f"{site.url}#/")
    expect(page.locator(".home-links")).not_to_contain_text("Join")
    link(page, "Play Ratzzia").click()
    expect(page.get_by_role("group", name="Who plays").first.get_by_role("radio")).to_have_count(2)
    page.goto(f"{site.url}#/join")
    expect(page.get_by_role("alert")).to_contain_text("needs a Ratz server")
    page.goto(f"{site.url}#/boards")
    button(page, "New board").click()
    expect(page.locator(".balance")).to_contain_text("ratz balance")
    expect(page.locator(".balance").get_by_role("button")).to_have_count(0)
